name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binary:
    strategy:
      matrix:
        include:
          # The oldest runner, because a binary needs a glibc at least as new as its builder's.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: baby-shark-${{ matrix.target }}
      CARGO_PROFILE_RELEASE_STRIP: symbols
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - run: cargo build --locked --release --features sound --target "$TARGET"
      - name: Pack it with its licences
        run: |
          mkdir "$NAME" downloads
          cp README.md LICENSE "$NAME"
          (cd web && npm ci && npm run licences "$TARGET" "../$NAME/LICENSES.txt")
          if [[ "$RUNNER_OS" == Windows ]]; then
            cp "target/$TARGET/release/baby-shark.exe" "$NAME"
            7z a "downloads/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/baby-shark" "$NAME"
            tar czf "downloads/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: downloads/*

  downloads:
    needs: binary
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: baby-shark-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" baby-shark-* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist
      - id: publish
        uses: actions/deploy-pages@v4
