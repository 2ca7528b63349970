"""The least that a server on the official Python SDK can do for a call: no work, session, stream or log."""

import sys

from mcp.server import MCPServer

server = MCPServer("baseline", log_level="ERROR")


@server.tool()
async def nothing() -> str:
    return ""


if __name__ == "__main__":
    server.run("streamable-http", port=int(sys.argv[1]), json_response=True, stateless_http=True)
