name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the pinned packages
        run: python tools/bootstrap.py requirements-dev.txt
      - name: Run ruff, mypy, import-linter and pytest
        run: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python tools/check.py
