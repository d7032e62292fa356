# Runs the formatter check, lint and every headless test on each system.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '17'
          cache: maven
      - name: Install what JavaFX needs to lay out text
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libgtk-3-0t64 libxtst6 fontconfig fonts-dejavu-core
      - name: Test
        run: mvn -B --no-transfer-progress -Pslow verify
      - name: Keep the reports of a failed run
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: reports-${{ matrix.os }}
          path: '*/target/surefire-reports'
