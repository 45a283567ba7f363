# The checks and the tests on three systems, and the page on the real web runtime.
name: Tests

on:
  pull_request:
  workflow_call: # pages.yml runs it for every push to main
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - name: Keep the files' own line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq xvfb xdotool ffmpeg libgl1 libgl1-mesa-dri libegl1
      - run: pip install -e ".[test]"
      - run: pytest -n auto
        env:
          FLOPPY89_LONG: ${{ runner.os == 'Linux' && '1' || '' }}

  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install ".[check,test,tools]"
      - run: ruff check . && ruff format --check . && mypy
      - run: npm install && npm run check

  browser:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      FLOPPY89_CHROMIUM: google-chrome
      FLOPPY89_LONG: "1"
      FLOPPY89_SHOTS: shots
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install -e ".[test]" && npm install
      - name: Download the runtime into the cache, where the tests find it
        run: floppy89 export "$RUNNER_TEMP/site" --offline
      - name: Fail, rather than skip, if the browser or the runtime is missing
        run: python -c "import sys; from tools import chromium; sys.exit(chromium.what_is_missing())"
      - run: pytest tests/web
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screenshots
          path: shots
