#!/usr/bin/env bash
# The fuzz targets are outside the workspace, so they are formatted and linted here.
set -euo pipefail
cd "$(dirname "$0")/../../fuzz"

cargo fmt --check
# Not --locked: this lock file falls behind whenever one of the product's crates gains a dependency.
cargo clippy --all-targets -- -D warnings
