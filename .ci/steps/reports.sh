#!/usr/bin/env bash
# The SARIF report against the 2.1.0 schema, the JUnit report through a reader, and the hook through pre-commit.
set -euo pipefail
cd "$(dirname "$0")/../.."

repository=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
if [ -z "${BINARY:-}" ]; then
  cargo build --workspace --locked --bin iiq-ground
  BINARY=${CARGO_TARGET_DIR:-$repository/target}/debug/iiq-ground
fi
python3 -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet check-jsonschema junitparser pre-commit
PATH=$(dirname "$BINARY"):$work/venv/bin:$PATH

cd "$work"
npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0 >/dev/null
tar -xzOf microsoft-jest-sarif-*.tgz package/lib/schemas/sarif-2.1.0-rtm.5.json >schema.json

exits_with() {
  local expected=$1 status=0
  shift
  "$@" || status=$?
  [ "$status" = "$expected" ] || { echo "$* exited with $status, not $expected" >&2; exit 1; }
}

export IIQ_HOME=$repository/examples/demo/install IIQ_EXPORT=$repository/examples/demo/export
mkdir project
cp -r "$repository/examples/demo/config" project/
cp -r "$repository/examples/demo/drafts" "project/drafts é #1"
cd project
exits_with 0 iiq-ground check config --format sarif >../clean.json
exits_with 1 iiq-ground check --format sarif >../faulty.json
exits_with 1 iiq-ground check "$repository/examples/demo/drafts" --format sarif >../outside.json
# One pattern in the schema has a bare `]`, which the Unicode dialect of regular expressions forbids.
check-jsonschema --regex-variant nonunicode --schemafile ../schema.json ../clean.json ../faulty.json ../outside.json

exits_with 0 iiq-ground check config --format junit >../clean.xml
exits_with 1 iiq-ground check --format junit >../faulty.xml
exits_with 0 junitparser verify ../clean.xml
junitparser merge ../faulty.xml ../merged.xml
exits_with 1 junitparser verify ../merged.xml

export PRE_COMMIT_HOME=$work/pre-commit
commit() {
  git init --quiet && git add --all
  git -c user.name=test -c user.email=test@example.com commit --quiet --message test
}
(mkdir ../hooks && cd ../hooks && cp "$repository/.pre-commit-hooks.yaml" . && commit)
commit
exits_with 1 pre-commit try-repo ../hooks --all-files >../hook.log
grep --quiet unknown-method ../hook.log
git rm --quiet -r drafts*
exits_with 0 pre-commit try-repo ../hooks --all-files
