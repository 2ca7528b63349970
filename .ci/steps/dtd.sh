#!/usr/bin/env bash
# The `dtd` command, with a real JVM and a stand-in for the vendor's generator.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/install.sh
source .ci/install.sh

from_debian javac default-jdk-headless
cargo test --workspace --locked --test app -- --ignored dtd::
