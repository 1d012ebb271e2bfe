# Formatting, lints and tests, of the command and the page.
name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, whose browsers .ci/run installs. Ubuntu's come only as snaps.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: apt-get update -q && apt-get install -qy --no-install-recommends python3-venv
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
