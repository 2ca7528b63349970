-- For wrk: posts one tool call again and again, and counts every reply that is not a tool's success.

wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.headers["Accept"] = "application/json, text/event-stream"
wrk.headers["MCP-Protocol-Version"] = "2026-07-28"
wrk.headers["Mcp-Method"] = "tools/call"

local threads = {}
failures = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(arguments)
  wrk.body = assert(io.open(arguments[1])):read("*a")
end

function response(status, _, body)
  if status ~= 200 or not body:find('"isError":false', 1, true) then
    failures = failures + 1
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.timeout
  for _, thread in ipairs(threads) do
    failed = failed + thread:get("failures")
  end
  local rate = summary.requests / summary.duration * 1e6
  print(("%.0f %d %.1f %.1f"):format(rate, failed, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3))
end
