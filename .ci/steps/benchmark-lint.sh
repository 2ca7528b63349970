#!/usr/bin/env bash
# The benchmarks and the findings diff need the corpus or a quiet machine, so here they are only linted and type-checked.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/install.sh
source .ci/install.sh

from_pypi clients --requirement tests/clients/requirements.txt
ruff check benchmarks/{speed,editor,http} tools/findings-diff tools/oracles/{ssb/run,beanshell}
ruff format --check benchmarks/{speed,editor,http} tools/findings-diff tools/oracles/{ssb/run,beanshell}
mypy --strict benchmarks/{speed,http}/*.py tools/findings-diff tools/oracles/beanshell/*.py
mypy --strict --package benchmarks.editor
mypy --strict tools/oracles/ssb/run
