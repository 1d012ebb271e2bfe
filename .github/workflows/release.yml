# A tag such as v0.1.0 builds an archive for each system, and drafts a release of them.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older system, since the binary needs a C library at least as new as the one it was built with.
          - { system: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          # So that it runs without Microsoft's C runtime installed.
          - { system: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      RUSTFLAGS: ${{ matrix.flags }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: python scripts/archive.py --target "$TARGET"
      - name: Start a campaign and print it
        run: |
          binary="$PWD/target/$TARGET/release/warledger"
          cd "$(mktemp -d)"
          "$binary" new war.toml --rules stellar --players Ann,Bo,Cy
          "$binary" print war.toml -o kit.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/dist/*

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum warledger-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" warledger-* SHA256SUMS --draft --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
