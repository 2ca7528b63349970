# shellcheck shell=bash
# Sourced by the scripts that need servers in the background. Gives them $work, a temporary folder, and
# stops the servers when the script ends.

work=$(mktemp -d)
servers=()
trap 'kill "${servers[@]}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT

# serve NAME [OPTION...] starts $IIQ_GROUND on a free loopback port, grounded in the demo unless
# IIQ_GROUND_CONFIG says otherwise. Sets $url and $server_pid, and logs to $work/NAME.log.
serve() {
  local log=$work/$1.log
  shift
  IIQ_GROUND_CONFIG=${IIQ_GROUND_CONFIG:-examples/demo/iiq-ground.toml} \
    "$IIQ_GROUND" serve --http 127.0.0.1:0 "$@" >"$log" &
  server_pid=$!
  servers+=("$server_pid")
  until grep -qs server.ready "$log"; do
    kill -0 "$server_pid"
    sleep 0.1
  done
  # shellcheck disable=SC2034
  url=http://$(jq -r 'select(.event == "server.startup").address' "$log")/mcp
}
