# Builds warledger.html for a release, and publishes it as the project's site.
name: page

on:
  workflow_call:
  # Start it on the default branch: unless told otherwise, GitHub publishes Pages from no other, and from no tag.
  workflow_dispatch:
    inputs:
      tag:
        description: The release to publish, as in v0.1.0
        required: true

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ inputs.tag }}
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: web/build
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: target/dist/warledger.html
      - run: cp target/dist/warledger.html target/dist/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/dist/site

  publish:
    needs: build
    # A tag's release is only a draft, so the site waits until this is started by hand.
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
