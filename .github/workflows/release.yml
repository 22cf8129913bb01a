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
          # A binary needs a glibc as new as its builder's. This image has 2.35, and outlasts the runner of its name.
          - { os: ubuntu-latest, container: "ubuntu:22.04", target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: baby-shark-${{ matrix.target }}
      CARGO_PROFILE_RELEASE_STRIP: symbols
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - name: Give the container a C compiler and rustup
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl git pkg-config
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      # Running it shows that it starts without ALSA, which the container does not have yet.
      - name: Build it and run it
        run: |
          cargo build --locked --release --target "$TARGET"
          mkdir "$NAME"
          cp "target/$TARGET/release/baby-shark$SUFFIX" "$NAME"
          "$NAME/baby-shark$SUFFIX" list
        env:
          SUFFIX: ${{ runner.os == 'Windows' && '.exe' || '' }}
      - name: Add a Linux binary with sound, which needs ALSA to start
        if: runner.os == 'Linux'
        run: |
          apt-get install -y --no-install-recommends libasound2-dev
          cargo build --locked --release --features sound --target "$TARGET"
          cp "target/$TARGET/release/baby-shark" "$NAME/baby-shark-with-sound"
      - name: Pack it with its licences
        run: |
          mkdir downloads
          cp README.md LICENSE "$NAME"
          (cd web && npm ci && npm run licences "$TARGET" "../$NAME/LICENSES.txt")
          if [[ "$RUNNER_OS" == Windows ]]; then
            7z a "downloads/$NAME.zip" "$NAME"
          else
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
