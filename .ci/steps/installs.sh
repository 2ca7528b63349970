#!/usr/bin/env bash
# The three ways to install, each tried from an empty folder. `RELEASE=1` builds as a release does; by default
# the debug build is packed, which tests the same packaging in a fraction of the time.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/install.sh
source .ci/install.sh

from_pypi packaging maturin pipx
from_conda actionlint actionlint
actionlint .github/workflows/release.yml

repository=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
if [ -n "${RELEASE:-}" ]; then profile=release; else profile=dev; fi

# main_job PROGRAM
main_job() (
  cd "$(mktemp -d -p "$work")"
  "$1" demo >/dev/null
  "$1" check iiq-demo/config
  status=0
  "$1" check iiq-demo/drafts >/dev/null || status=$?
  [ "$status" = 1 ]
)

maturin build --quiet --profile "$profile" --out "$work/dist"
PIPX_HOME=$work/pipx PIPX_BIN_DIR=$work/wheel pipx install --quiet "$work"/dist/*.whl
main_job "$work/wheel/iiq-ground"

(cd "$work" && cargo install --quiet --locked --profile "$profile" --git "file://$repository" \
  --root "$work/cargo" --target-dir "$repository/target" iiq-ground)
main_job "$work/cargo/bin/iiq-ground"

mkdir "$work/archive"
tar -xzf "$(tools/release/archive "$work/cargo/bin/iiq-ground" "$work/dist")" -C "$work/archive" --strip-components 1
main_job "$work/archive/iiq-ground"
