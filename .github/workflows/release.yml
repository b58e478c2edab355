name: Make a release

on:
  push:
    tags: ['v*']
  # From a branch it builds every file, and publishes none.
  workflow_dispatch:

permissions:
  contents: read

env:
  # A newer Rust has new lints, which must not stop a release.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - name: Check that the tag names the crate's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid agent-arcade | sed 's/.*[#@]//')"
      - run: cargo xtask test
      - run: cargo xtask release site
      - uses: actions/upload-artifact@v4
        with:
          name: release-site
          path: release
      # The notebook's boards are WebAssembly, and so the same in every wheel.
      - uses: actions/upload-artifact@v4
        with:
          name: boards
          path: python/agent_arcade/boards

  native:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # The command line needs a glibc as new as that of the Linux which builds it.
          - { os: ubuntu-24.04, target: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64 }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - uses: actions/download-artifact@v5
        with:
          name: boards
          path: python/agent_arcade/boards
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo xtask release program
      # Not `cargo xtask release wheel`: this one's wheels also suit an older Linux, and both kinds of Mac.
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out release --target-dir target/wheel
      - run: python -m pip install pytest gymnasium pettingzoo
      - run: python -m pip install --no-index --find-links release agent-arcade-games
      - run: python -m pytest
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.target }}
          path: release

  publish:
    if: github.ref_type == 'tag'
    needs: [site, native]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum -- * > SHA256SUMS
      # A release that was made on GitHub's page is there already.
      - run: |
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" --clobber ./*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes 'The README says what each file is for.' ./*
          fi
