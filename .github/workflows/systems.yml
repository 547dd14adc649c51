name: Linux, macOS and Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      IN_VENV: ${{ matrix.system == 'windows-latest' && '.venv/Scripts/python' || '.venv/bin/python' }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - name: A first run, as the README gives it
        run: python run.py games
      - name: Test it interpreted
        run: |
          python run.py --packages lab
          "$IN_VENV" -m pip install httpx hypothesis pytest pytest-xdist setuptools
          "$IN_VENV" -m pytest -q -n auto tests/systems
      - name: Compile it, and test again
        run: |
          python run.py --install lab
          "$IN_VENV" -c "import dozen; assert dozen.COMPILED"
          "$IN_VENV" -m pytest -q -n auto tests/systems
          "$IN_VENV" -m pytest -q -n auto -m "not slow" tests/{engine,rulebook,bots,host}
