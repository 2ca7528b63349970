"""The official Python client calls every tool with its example, on both transports and revisions."""

import asyncio
import json
import os
import subprocess
from pathlib import Path
from typing import Any, Literal

from mcp import Client, StdioServerParameters
from mcp.client.oauth import BearerAuth
from mcp.types import TextContent

PROGRAM = os.environ["IIQ_GROUND"]
DEMO = Path(__file__).resolve().parents[2] / "examples" / "demo"
REVISIONS: dict[Literal["auto", "legacy"], str] = {"auto": "2026-07-28", "legacy": "2025-11-25"}

Tool = dict[str, Any]


def tool_table() -> list[Tool]:
    """Every tool, with its example arguments."""
    tools: list[Tool] = json.loads(subprocess.check_output([PROGRAM, "tools", "--format", "json"], cwd=DEMO))
    return tools


async def call(client: Client, tool: Tool) -> None:
    result = await client.call_tool(tool["name"], tool["example"])
    (content,) = result.content
    assert isinstance(content, TextContent)
    assert not result.is_error, f"{tool['name']}: {content.text}"
    expected = None if tool["answer"] == "markdown" else json.loads(content.text)
    assert result.structured_content == expected, tool["name"]
    refused = await client.call_tool(tool["name"], {"no_such_argument": 1})
    assert refused.is_error, tool["name"]


async def exercise(transport: str, client: Client, revision: str, tools: list[Tool]) -> None:
    async with client:
        assert client.protocol_version == revision
        assert client.instructions
        listed = (await client.list_tools()).tools
        assert [tool.name for tool in listed] == [tool["name"] for tool in tools]
        for tool in tools:
            await call(client, tool)
        (prompt,) = (await client.list_prompts()).prompts
        assert (await client.get_prompt(prompt.name)).messages
    print(f"{transport}, {revision}: called {len(tools)} tools")


async def main() -> None:
    tools = tool_table()
    remote_tools = [tool for tool in tools if not tool["stdio_only"]]
    for mode, revision in REVISIONS.items():
        local = StdioServerParameters(command=PROGRAM, args=["serve"], cwd=DEMO)
        await exercise("stdio", Client(local, mode=mode), revision, tools)
        remote = Client(os.environ["MCP_URL"], mode=mode, auth=BearerAuth(os.environ["MCP_TOKEN"]))
        await exercise("HTTP", remote, revision, remote_tools)


if __name__ == "__main__":
    asyncio.run(main())
