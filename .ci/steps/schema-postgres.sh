#!/usr/bin/env bash
# The schema that we derive from the demo's PostgreSQL scripts, against a real server's catalog.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! command -v initdb >/dev/null && ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
  as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update --quiet
  "${as_root[@]}" apt-get install --quiet --yes --no-install-recommends postgresql
fi

tools/oracles/postgres/run examples/demo/install
