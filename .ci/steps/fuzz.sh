#!/usr/bin/env bash
# The fuzz targets are outside the workspace, so they are formatted and linted here.
set -euo pipefail
cd "$(dirname "$0")/../../fuzz"

cargo fmt --check
cargo clippy --all-targets --locked -- -D warnings
