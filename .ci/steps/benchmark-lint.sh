#!/usr/bin/env bash
# The speed benchmark needs the corpus, so here it is only linted and type-checked.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/install.sh
source .ci/install.sh

from_pypi clients --requirement tests/clients/requirements.txt
ruff check benchmarks/speed
ruff format --check benchmarks/speed
mypy --strict benchmarks/speed/*.py
