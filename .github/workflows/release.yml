name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs on systems as new as the one that built it, so take the oldest runner that will last.
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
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
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y binutils xvfb xdotool
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - name: Install the pinned packages
        run: python tools/bootstrap.py requirements-dev.txt
      - name: Build the application, and put it through the whole job
        run: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python packaging/bundle.py
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: |
            dist/Beachhead-*-linux-*
            dist/Beachhead-*.zip
            dist/Beachhead-*-setup.exe
            dist/Beachhead-*.dmg
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: runner.os == 'Linux'
        with:
          name: release-python
          path: dist/beachhead-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: pictures-${{ matrix.os }}
          path: build/pictures

  draft:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --title "Beachhead $GITHUB_REF_NAME" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
