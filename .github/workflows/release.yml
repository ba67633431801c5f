# Builds the npm packages, the wheel and the site zip for a version tag, and attaches them to its release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        run: test "$(./build.sh --version)" = "lightplay ${GITHUB_REF_NAME#v}"
      - run: ./build.sh dist
      - name: Publish
        # A release that is made on GitHub's page pushes its tag, and so exists before this runs.
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
          fi
        env:
          GH_TOKEN: ${{ github.token }}
