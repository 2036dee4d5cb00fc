name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The first process of a container must collect orphans, or the grader's tests would see them linger.
      options: --init
    timeout-minutes: 120
    steps:
      - name: Install git, for a real clone
        run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: Run .ci/run, and the checks that are too slow for it
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          scripts/check-all
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: build/recreo_*.deb
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: build/recreo.html
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: lab
          path: build/recreo-lab.html
          if-no-files-found: error
