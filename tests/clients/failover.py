"""Two replicas share Redis behind deploy/nginx.conf. Each is stopped under load, and no client notices."""

import asyncio
import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import threading
from collections.abc import Callable
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Literal

from mcp import Client

from call_every_tool import DEMO, PROGRAM, REVISIONS, tool_table

CALLS_PER_PHASE = 40
PATIENCE_SECONDS = 120
SEARCH = {"query": "onlyInGitLab"}


class GitLab(BaseHTTPRequestHandler):
    """One project that can be searched but not copied, so that every search needs it or the cache."""

    searches = 0

    def do_GET(self) -> None:
        answer: object = None
        if self.path.startswith("/api/v4/projects/1/search?"):
            GitLab.searches += 1
            answer = [{"path": "Library.java", "data": "void onlyInGitLab() {}\n", "startline": 1}]
        elif self.path == "/api/v4/projects/team%2Flibrary":
            url = "https://gitlab.example.com/team/library"
            answer = {
                "id": 1,
                "path_with_namespace": "team/library",
                "web_url": url,
                "default_branch": "main",
            }
        self.send_response(200 if answer else 404)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_: object) -> None:
        pass


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.05)


class Processes(ExitStack):
    """Stops what it started."""

    def start(self, command: list[str], log: Path, **options: Any) -> subprocess.Popen[bytes]:
        with log.open("wb") as output:
            process = self.enter_context(subprocess.Popen(command, stdout=output, **options))
        self.callback(process.terminate)
        return process


class Replica:
    def __init__(self, processes: Processes, work: Path, environment: dict[str, str]) -> None:
        self.port = free_port()
        self.log = work / f"replica-{self.port}.log"
        self.processes = processes
        self.environment = environment
        self.start()

    def start(self) -> None:
        command = [PROGRAM, "serve", "--http", str(self.port)]
        self.process = self.processes.start(command, self.log, cwd=DEMO, env=self.environment)

    def logged(self, event: str) -> int:
        return self.log.read_text().count(f'"event":"{event}"')

    async def serves_more(self) -> None:
        goal = self.logged("tool.call") + CALLS_PER_PHASE
        await until(lambda: self.logged("tool.call") >= goal)


def nginx_command(work: Path, port: int, replicas: list[Replica]) -> list[str]:
    site = (DEMO.parents[1] / "deploy" / "nginx.conf").read_text()
    site = re.sub(r"ssl_certificate.*", "", site).replace("listen 443 ssl", f"listen 127.0.0.1:{port}")
    ports = iter(replica.port for replica in replicas)
    site = re.sub(r"server 127\.0\.0\.1:\d+", lambda _: f"server 127.0.0.1:{next(ports)}", site)
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    folders = "".join(f"{kind}_temp_path {work}/{kind};" for kind in kinds)
    config = work / "nginx.conf"
    config.write_text(
        f"daemon off; pid {work}/nginx.pid; events {{}} http {{ access_log off; {folders}\n{site} }}"
    )
    return ["nginx", "-c", str(config), "-e", str(work / "nginx-errors.log")]


async def keep_calling(
    url: str, mode: Literal["auto", "legacy"], gate: dict[str, Any], stop: asyncio.Event
) -> int:
    """One connection for the whole run: any failure ends it, and the test."""
    calls = 0
    async with Client(url, mode=mode) as client:
        while not stop.is_set():
            assert not (await client.call_tool(gate["name"], gate["example"])).is_error
            found = (await client.call_tool("search_iiq", SEARCH)).structured_content
            assert found["hits"][0]["project"] == "team/library", found
            calls += 2
    return calls


async def restart_under_load(url: str, first: Replica, second: Replica) -> int:
    (gate,) = (tool for tool in tool_table() if tool["name"] == "iiq_verify_rule_artifact")
    stop = asyncio.Event()
    async with asyncio.TaskGroup() as group:
        clients = [group.create_task(keep_calling(url, mode, gate, stop)) for mode in [*REVISIONS] * 4]
        for victim, survivor, how in [(first, second, signal.SIGKILL), (second, first, signal.SIGTERM)]:
            await victim.serves_more()
            victim.process.send_signal(how)
            await asyncio.to_thread(victim.process.wait)
            await survivor.serves_more()
            victim.start()
            await victim.serves_more()
            assert victim.logged("cache.hit"), "a new replica should find what the others cached"
        stop.set()
    return sum(client.result() for client in clients)


async def main(work: Path, processes: Processes) -> None:
    gitlab = ThreadingHTTPServer(("127.0.0.1", 0), GitLab)
    threading.Thread(target=gitlab.serve_forever, daemon=True).start()
    redis_port, front_port = free_port(), free_port()
    redis = ["redis-server", "--bind", "127.0.0.1", "--port", str(redis_port), "--save", ""]
    processes.start(redis, work / "redis.log", cwd=work)
    await until(lambda: listening(redis_port))
    environment = os.environ | {
        "IID_MCP_GITLAB_URL": f"http://127.0.0.1:{gitlab.server_port}",
        "IID_MCP_GITLAB_TOKEN": "test",
        "IID_MCP_IIQ_SCOPE": "team/library",
        "IID_MCP_REDIS_URL": f"redis://127.0.0.1:{redis_port}",
        # On a busy machine the default would be missed, and the search would go to GitLab.
        "IID_MCP_REDIS_TIMEOUT_MS": "5000",
    }
    first, second = replicas = [Replica(processes, work, environment) for _ in range(2)]
    processes.start(nginx_command(work, front_port, replicas), work / "nginx.log")
    await until(lambda: listening(front_port) and all(replica.logged("server.ready") for replica in replicas))

    url = f"http://127.0.0.1:{front_port}/mcp"
    async with Client(url) as client:
        await client.call_tool("search_iiq", SEARCH)
    calls = await restart_under_load(url, first, second)
    assert GitLab.searches == 1, f"GitLab was searched {GitLab.searches} times"
    print(f"{calls} calls, two restarts, no failure, and one search of GitLab")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Processes() as started:
        # nginx's workers drop root, and must still reach their temporary folders.
        Path(folder).chmod(0o755)
        asyncio.run(main(Path(folder), started))
