// The official TypeScript client calls every tool with its example: on both transports and revisions, and
// through mcp-remote, the bridge that Claude Desktop uses.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

interface Tool {
  name: string;
  answer: "envelope" | "markdown" | "json";
  stdio_only: boolean;
  example: Record<string, unknown>;
}

const CURRENT = "2026-07-28";
const PREVIOUS = "2025-11-25";

function variable(name: string): string {
  const value = process.env[name];
  assert(value, `${name} must be set`);
  return value;
}

async function call(client: Client, tool: Tool): Promise<void> {
  const result = await client.callTool({ name: tool.name, arguments: tool.example });
  const [content] = result.content;
  assert(content?.type === "text");
  assert.equal(result.isError, false, `${tool.name}: ${content.text}`);
  assert.deepEqual(result.structuredContent, tool.answer === "markdown" ? undefined : JSON.parse(content.text));
}

async function exercise(label: string, transport: Transport, revision: string, tools: Tool[]): Promise<void> {
  const options = revision === CURRENT ? ({ versionNegotiation: { mode: "auto" } } as const) : {};
  const client = new Client({ name: "client-tests", version: "1" }, options);
  await client.connect(transport);
  try {
    assert.equal(client.getNegotiatedProtocolVersion(), revision);
    const listed = (await client.listTools()).tools;
    assert.deepEqual(
      listed.map((tool) => tool.name),
      tools.map((tool) => tool.name),
    );
    for (const tool of tools) {
      await call(client, tool);
    }
  } finally {
    await client.close();
  }
  console.log(`${label}, ${revision}: called ${String(tools.length)} tools`);
}

const program = variable("IIQ_GROUND");
const url = variable("MCP_URL");
const authorization = `Bearer ${variable("MCP_TOKEN")}`;
const cwd = join(import.meta.dirname, "..", "..", "examples", "demo");
const tools = JSON.parse(execFileSync(program, ["tools", "--format", "json"], { cwd }).toString()) as Tool[];
const remoteTools = tools.filter((tool) => !tool.stdio_only);

for (const revision of [CURRENT, PREVIOUS]) {
  const local = new StdioClientTransport({ command: program, args: ["serve"], cwd, stderr: "ignore" });
  await exercise("stdio", local, revision, tools);
  const remote = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { authorization } } });
  await exercise("HTTP", remote, revision, remoteTools);
}

const bridge = new StdioClientTransport({
  command: "mcp-remote",
  args: [url, "--transport", "http-only", "--no-oauth", "--header", "Authorization:${AUTHORIZATION}"],
  env: { AUTHORIZATION: authorization, MCP_REMOTE_CONFIG_DIR: variable("MCP_REMOTE_CONFIG_DIR") },
  stderr: "ignore",
});
await exercise("mcp-remote", bridge, PREVIOUS, remoteTools);
