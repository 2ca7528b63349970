#!/usr/bin/env bash
# Checks the Javadoc reader, and the demo's stand-in, against real Javadoc. Usage: run.sh CORPUS
set -euo pipefail
corpus=$(cd "${1:?usage: run.sh CORPUS}" && pwd)
cd "$(dirname "$0")/../../.."
common=$corpus/iiqcommon-jars/iiq-common-public

example() {
  cargo run --quiet --release --example "$1" -- "${@:2}"
}

example javadoc_pages "$corpus"/install-*/doc/javadoc "$common-javadoc.jar"
example javadoc_agreement "$common-javadoc.jar" "$common.jar"
example javadoc_subset examples/demo/install/doc/javadoc "$corpus/install-8.5/doc/javadoc"
