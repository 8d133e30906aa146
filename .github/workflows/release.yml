name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest runner, so that the binary runs on older glibc too.
          - { os: ubuntu-22.04, platform: linux-x86_64, binary: hanoi-race }
          - { os: ubuntu-22.04-arm, platform: linux-aarch64, binary: hanoi-race }
          - { os: macos-latest, platform: macos-aarch64, binary: hanoi-race }
          - { os: windows-latest, platform: windows-x86_64, binary: hanoi-race.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - run: cargo build --release --locked --bin hanoi-race
      - name: Race on the binary
        run: cargo test --locked --test sockets racing
        env:
          HANOI_BINARY: ${{ github.workspace }}/target/release/${{ matrix.binary }}
      - run: tar -czf hanoi-race-${{ matrix.platform }}.tar.gz LICENSE README.md -C target/release ${{ matrix.binary }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.platform }}
          path: hanoi-race-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum hanoi-race-*.tar.gz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes hanoi-race-*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
