# Builds each system's downloads from a tag such as v0.1.0, and puts them in a draft release.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, installers: 'deb,rpm', launcher: dogwatch/bin/dogwatch }
          - { os: windows-2022, installers: msi, launcher: Dogwatch/dogwatch-cli.exe }
          - { os: macos-15, installers: dmg, launcher: Dogwatch.app/Contents/MacOS/Dogwatch }
          - { os: macos-15-intel, installers: dmg, launcher: Dogwatch.app/Contents/MacOS/Dogwatch }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '17'
          cache: maven
      - name: Install the Linux packaging tools
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y fakeroot rpm
      - name: Build
        run: mvn -B --no-transfer-progress -Pimage -DskipTests "-Dinstallers=${{ matrix.installers }}" package
      - name: Check that the image runs, and is the version in the tag
        run: |
          launcher="jlink/target/image/${{ matrix.launcher }}"
          test "$("$launcher" --version | tr -d '\r')" = "Dogwatch ${GITHUB_REF_NAME#v}"
          "$launcher" scenario run first-watch
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: jlink/target/dist/*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum dogwatch-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dogwatch-* SHA256SUMS
