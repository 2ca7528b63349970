# On a version tag: an archive, a wheel and a VS Code extension for each platform, attached to a draft release.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-26, macos-26-intel, windows-2025]
        # The container, not the runner, decides the oldest glibc that the program starts on: 2.28.
        include:
          - runner: ubuntu-24.04
            container: quay.io/pypa/manylinux_2_28_x86_64
            vscode: linux-x64
          - runner: ubuntu-24.04-arm
            container: quay.io/pypa/manylinux_2_28_aarch64
            vscode: linux-arm64
          - runner: macos-26
            vscode: darwin-arm64
          - runner: macos-26-intel
            vscode: darwin-x64
          - runner: windows-2025
            vscode: win32-x64
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - name: Install rustup, which the container lacks
        if: matrix.container
        run: |
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      # With `--compatibility`, the build fails if the program needs a later glibc.
      - run: pipx run maturin build --release --out dist ${{ matrix.container && '--compatibility manylinux_2_28' || '' }}
      - name: Run the demo, and pack the archive
        run: |
          program=target/release/iiq-ground${{ runner.os == 'Windows' && '.exe' || '' }}
          "$program" check examples/demo/config
          tools/release/archive "$program" dist
      - name: Make sure that the program needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: |
          if grep --quiet --text --ignore-case --extended-regexp '(vcruntime|msvcp)[0-9_]+\.dll' target/release/iiq-ground.exe; then
            exit 1
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.runner }}
          path: dist
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.vscode }}
          path: target/release/iiq-ground${{ runner.os == 'Windows' && '.exe' || '' }}

  extension:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          pattern: program-*
          path: programs
      - run: npm ci --ignore-scripts --prefix editors/vscode
      - run: |
          for folder in programs/*; do
            tools/release/extension "$folder"/iiq-ground* "${folder#programs/program-}" dist
          done
      - uses: actions/upload-artifact@v7
        with:
          name: dist-extensions
          path: dist

  publish:
    needs: [build, extension]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - run: cd dist && sha256sum -- * >../SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --generate-notes dist/* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
