name: Program

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A program that is built on an older Linux runs on more of them.
        runner: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: cargo install --locked --path . --root "$RUNNER_TEMP/installed"
      - name: Solve an example
        run: |
          par=$("$RUNNER_TEMP/installed/bin/turnwise" solve --judge examples/rocket.toml)
          test "$par" = 9
      # An artifact does not keep a file's permission to run, and an archive does.
      - name: Pack it
        run: |
          mkdir turnwise
          cp "$RUNNER_TEMP"/installed/bin/* README.md LICENSE-APACHE LICENSE-MIT turnwise
          tar -czf turnwise.tar.gz turnwise
      - uses: actions/upload-artifact@v4
        with:
          name: turnwise-${{ runner.os }}-${{ runner.arch }}
          path: turnwise.tar.gz
