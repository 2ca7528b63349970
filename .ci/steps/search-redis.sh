#!/usr/bin/env bash
# The cache's tests, against real Redis servers that they start, stall and kill.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! command -v redis-server >/dev/null; then
  as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update --quiet
  "${as_root[@]}" apt-get install --quiet --yes --no-install-recommends redis-server
fi

cargo test --workspace --test search -- --ignored cache::
