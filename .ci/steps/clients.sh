#!/usr/bin/env bash
# Outside MCP clients against the built program, after their scripts are linted and type-checked.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/install.sh
source .ci/install.sh

from_debian jq jq
from_debian nginx nginx-light
from_debian redis-server redis-server
from_conda node nodejs=22
from_pypi clients --requirement tests/clients/requirements.txt

ruff check tests/clients benchmarks/http
ruff format --check tests/clients benchmarks/http
mypy --strict tests/clients/*.py benchmarks/http/*.py
(cd tests/clients && npm ci --ignore-scripts && npx tsc && npx eslint)

cargo build --workspace --locked --bin iiq-ground
tests/clients/run
