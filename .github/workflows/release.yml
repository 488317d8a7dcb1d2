name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  program:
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
          node web/scripts/crates.js turnwise > turnwise/THIRD-PARTY-NOTICES.txt
          tar -czf turnwise.tar.gz turnwise
      - uses: actions/upload-artifact@v4
        with:
          name: turnwise-${{ runner.os }}-${{ runner.arch }}
          path: turnwise.tar.gz

  wheel:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      # The licences in python/ are links.
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: node web/scripts/crates.js turnwise-python > python/turnwise/THIRD-PARTY-NOTICES.txt
      - uses: PyO3/maturin-action@v1
        with:
          args: --manifest-path python/Cargo.toml --profile python --out wheels
          manylinux: auto
      - name: Solve an example
        run: |
          pip install wheels/*.whl
          python -c 'import pathlib, turnwise; assert turnwise.solve(pathlib.Path("examples/rocket.toml"))["length"] == 9'
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ runner.os }}-${{ runner.arch }}
          path: wheels/*.whl
