# Builds the three bundles for a tag such as v0.2.0, and puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # Builds them, and releases nothing.

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs the C library that it was built with, or a later one.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: grep -F "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - run: pip install -e ".[bundle]"
      - run: python -m assets.tools.bundle --pack
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/sakura-duel-*
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "Sakura Duel ${GITHUB_REF_NAME#v}"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
