# A tag such as v0.1.0 builds the page and an archive for each system, and drafts a release of them.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  page:
    uses: ./.github/workflows/page.yml
    # Its job that publishes the site asks for these, though a tag does not run it.
    permissions:
      contents: read
      pages: write
      id-token: write

  archive:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        include:
          # Static, so that it runs on any distribution.
          - { system: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { system: macos-latest, target: aarch64-apple-darwin }
          # Built on Apple silicon, and run there by Rosetta.
          - { system: macos-latest, target: x86_64-apple-darwin }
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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - if: matrix.target == 'x86_64-apple-darwin'
        run: sudo softwareupdate --install-rosetta --agree-to-license
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" && rustup default stable
      - uses: actions/download-artifact@v7
        with:
          name: page
          path: target/dist
      - run: python scripts/archive.py --target "$TARGET"
      - name: Start a campaign and print it
        run: |
          binary="$PWD/target/$TARGET/release/warledger"
          cd "$(mktemp -d)"
          "$binary" new war.toml --rules stellar --players Ann,Bo,Cy
          "$binary" print war.toml -o kit.pdf
      - uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.target }}
          path: target/dist/warledger-*

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: "{page,archive-*}"
          merge-multiple: true
      - run: sha256sum warledger* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" warledger* SHA256SUMS --draft --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
