#!/usr/bin/env bash
# The deployment files, each read by its own tool. This needs no container engine, and builds no image.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/install.sh
source .ci/install.sh

from_conda deployment docker-compose shellcheck
from_conda node nodejs=22
from_pypi schemas check-jsonschema

npx --yes dockerfile-utils@0.16 lint Dockerfile
docker-compose --file deploy/compose.yaml --env-file deploy/example.env --profile tunnel config --quiet
check-jsonschema --builtin-schema vendor.gitlab-ci .gitlab-ci.yml
shellcheck --external-sources .ci/run .ci/install.sh .ci/steps/*.sh tests/clients/{run,serve.sh} benchmarks/http/run \
  tools/release/extension
