#!/usr/bin/env bash
# The language server in real Neovim, and the packed VS Code extension in code-server, after its lints.
# `BINARY` names a program that is built already. `SCREENSHOT=docs/editor.png` renews the README's picture.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/install.sh
source .ci/install.sh

from_debian chromium chromium
from_conda nvim nvim=0.12
# It brings Node 22, without which its extensions do not start.
from_conda code-server code-server=4.114

repository=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# What the browser saw, and code-server's logs, stay here.
seen=$repository/target/editors
rm -rf "$seen"
if [ -z "${BINARY:-}" ]; then
  cargo build --workspace --locked --bin iiq-ground
  BINARY=${CARGO_TARGET_DIR:-$repository/target}/debug/iiq-ground
fi
mkdir "$work/bin"
strip -o "$work/bin/iiq-ground" "$BINARY"

(
  cd editors/vscode
  npm ci --ignore-scripts --no-audit --no-fund
  npm run --silent lint
  XML_GRAMMAR=$(find "$tools/code-server" -name xml.tmLanguage.json -print -quit) node test/grammar.ts
)

cp -R examples/demo "$work/neovim"
(
  cd "$work/neovim"
  PATH=$work/bin:$PATH XDG_STATE_HOME=$seen \
    nvim --clean -n --headless -l "$repository/tests/editors/neovim.lua" "$repository/docs/editors.md"
)

cp -R examples/demo "$work/iiq-demo"
package=$(tools/release/extension "$work/bin/iiq-ground" "linux-$(node --print process.arch)" "$work")
(cd editors/vscode && node test/code-server.ts "$package" "$work/iiq-demo" "$seen")
if [ -n "${SCREENSHOT:-}" ]; then cp "$seen/screenshot.png" "$SCREENSHOT"; fi
