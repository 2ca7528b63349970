#!/usr/bin/env bash
# The Javadoc that JDK 17 and JDK 25 generate from the demo's sources must agree with their bytecode.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints the home of an installed JDK of that release, or installs one from conda-forge.
jdk_home() {
  for home in /usr/lib/jvm/*; do
    if [ -x "$home/bin/javadoc" ] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      echo "$home"
      return
    fi
  done
  micromamba create --quiet --yes --prefix "$work/jdk$1" --channel conda-forge "openjdk=$1" >&2
  echo "$work/jdk$1/lib/jvm"
}

for release in 17 25; do
  home=$(jdk_home "$release")
  JAVA_HOME=$home examples/demo/stubs/build.sh "$work/$release"
  cargo run --quiet --example javadoc_agreement -- \
    "$work/$release/doc/javadoc" "$work/$release/WEB-INF/lib/identityiq.jar"
done

# The committed stand-in must be what its sources give now.
cargo run --quiet --example javadoc_agreement -- \
  "$work/17/doc/javadoc" examples/demo/install/WEB-INF/lib/identityiq.jar
