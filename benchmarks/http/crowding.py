"""While four calls at the body limit run or time out, is a small one answered, and does the memory come back?

Needs Linux and `cargo build --release`. Exits 1 if any shape misses a goal.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import shapes

REPOSITORY = Path(__file__).resolve().parents[2]
DEMO = REPOSITORY / "examples/demo"
LARGE_CALLS = 4
# The server's default limit, less room for the request around the document.
DOCUMENT_BYTES = (4 << 20) - 2048
HEADERS = {"Content-Type": "application/json", "Accept": "application/json"}

SMALL_CALL_SECONDS = 1.0
STOPPING_SECONDS = 2.0
SETTLING_SECONDS = 3.0
# Threads keep the stack that they have touched, and the allocator a few pages each.
KEPT_MIB = 32


def request(document: str) -> bytes:
    params = {"name": "iiq_verify_artifact", "arguments": {"artifact_xml": document}}
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}).encode()


@dataclass
class Server:
    pid: int
    address: str

    def call(self, body: bytes) -> str:
        """The verdict, or the kind of error."""
        with closing(HTTPConnection(self.address)) as connection:
            connection.request("POST", "/mcp", body, HEADERS)
            reply = connection.getresponse()
            if reply.status != 200:
                return f"HTTP {reply.status}"
            answer = json.load(reply)["result"]["structuredContent"]
        return str(answer["error"]["kind"] if answer["error"] else answer["verdict"])

    def is_ready(self) -> bool:
        with closing(HTTPConnection(self.address)) as connection:
            connection.request("GET", "/readyz")
            return connection.getresponse().status == 200

    def mib(self, field: str) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) >> 10

    def is_working(self) -> bool:
        def ticks() -> int:
            return sum(map(int, Path(f"/proc/{self.pid}/stat").read_text().rsplit(")")[-1].split()[11:13]))

        before = ticks()
        time.sleep(0.1)
        return ticks() - before > 1

    def seconds_until_idle(self) -> float:
        started = time.monotonic()
        while self.is_working() and time.monotonic() - started < 60:
            pass
        return time.monotonic() - started


@contextmanager
def serving(program: str, seconds: int) -> Iterator[Server]:
    command = [program, "serve", "--http", "127.0.0.1:0", "--max-call-seconds", str(seconds)]
    settings = {"IIQ_GROUND_CONFIG": str(DEMO / "iiq-ground.toml"), **os.environ}
    with tempfile.NamedTemporaryFile() as log, subprocess.Popen(command, stdout=log, env=settings) as process:
        try:
            while "server.ready" not in (text := Path(log.name).read_text()):
                if process.poll() is not None:
                    sys.exit("the server did not start")
                time.sleep(0.05)
            startup = next(line for line in text.splitlines() if "server.startup" in line)
            yield Server(process.pid, json.loads(startup)["address"])
        finally:
            process.kill()


def crowd(server: Server, name: str, large: bytes, hangs_up_after: float | None) -> bool:
    """Prints one row. True if it meets the goals."""

    def call_large(_: int) -> str:
        if hangs_up_after is None:
            return server.call(large)
        with closing(HTTPConnection(server.address)) as connection:
            connection.request("POST", "/mcp", large, HEADERS)
            time.sleep(hangs_up_after)
        return "hung up"

    small = request((DEMO / "config/Rule/Correlation.xml").read_text())
    expected, level = server.call(small), server.mib("VmRSS")
    slowest, is_served = 0.0, True
    with ThreadPoolExecutor(LARGE_CALLS) as callers:
        calls = [callers.submit(call_large, number) for number in range(LARGE_CALLS)]
        while not all(call.done() for call in calls):
            started = time.monotonic()
            is_served &= server.call(small) == expected
            slowest = max(slowest, time.monotonic() - started)
            is_served &= server.is_ready()
            time.sleep(0.02)
    stopping = server.seconds_until_idle()
    time.sleep(SETTLING_SECONDS)
    after = server.mib("VmRSS")

    goals = {
        "small calls": is_served and slowest <= SMALL_CALL_SECONDS,
        "stopping": stopping <= STOPPING_SECONDS,
        "memory": after <= level + KEPT_MIB,
    }
    outcomes = ", ".join(f"{times} {it}" for it, times in Counter(call.result() for call in calls).items())
    missed = "".join(f"; MISSED: {goal}" for goal, is_met in goals.items() if not is_met)
    memory = f"{level}, {server.mib('VmHWM')}, {after}"
    cells = [name, f"{slowest * 1000:.0f} ms", f"{stopping:.1f} s", memory, outcomes + missed]
    print(f"| {' | '.join(cells)} |", flush=True)
    return all(goals.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", help="only these shapes")
    parser.add_argument("--program", default=str(REPOSITORY / "target/release/iiq-ground"))
    parser.add_argument("--seconds", type=int, default=10, help="the server's limit on one call")
    parser.add_argument("--hang-up", type=float, metavar="SECONDS", help="the large callers leave after this")
    options = parser.parse_args()
    by_name = {shape.__name__: shape for shape in shapes.ALL}
    if unknown := set(options.shapes) - set(by_name):
        parser.error(f"no shape {', '.join(unknown)}; there are {', '.join(by_name)}")

    print("| Shape | Slowest small call | Idle after | MiB before, at peak, after | The large calls |")
    print("|---|---|---|---|---|")
    is_met = True
    for name in options.shapes or by_name:
        with serving(options.program, options.seconds) as server:
            is_met &= crowd(server, name, request(by_name[name](DOCUMENT_BYTES)), options.hang_up)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
