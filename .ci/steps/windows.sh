#!/usr/bin/env bash
# The tests, built for Windows with MinGW and run under Wine. Any arguments go to `cargo nextest run`.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/install.sh
source .ci/install.sh

from_debian x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
from_debian nasm nasm
from_debian /usr/lib/wine/wine64 wine64
# No standard library for Windows is packaged, so it is built from source.
from_conda rust rust=1.95.0 rust-src=1.95.0
command -v cargo-nextest >/dev/null || from_conda nextest cargo-nextest

# A new prefix for each run. With no .NET, browser or menus to set up, Wine asks nothing and fetches nothing.
WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
unset DISPLAY
PATH=/usr/lib/wine:$PATH
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
# Started here, Wine's own processes do not inherit a test's pipes and hold them open.
wineserver --persistent
timeout 300 wine64 wineboot --init </dev/null >"$WINEPREFIX/boot.log" 2>&1 || { cat "$WINEPREFIX/boot.log"; exit 1; }
x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" \
  .ci/windows/bcryptprimitives.c

# Under Wine, insta cannot ask cargo where the workspace is.
export INSTA_WORKSPACE_ROOT=Z:$PWD INSTA_UPDATE=no
RUSTC_BOOTSTRAP=1 CARGO_INCREMENTAL=0 CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine64 \
  cargo nextest run --config-file .ci/windows/nextest.toml --workspace --tests --locked \
  -Zbuild-std=std,panic_unwind --target x86_64-pc-windows-gnu --target-dir target/windows "$@" </dev/null
