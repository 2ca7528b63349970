"""Times whole processes and MCP calls, and prints table rows."""

import json
import resource
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

Command = Sequence[str | Path]


class Failed(SystemExit):
    """A command did not do its work."""


@dataclass
class Cost:
    milliseconds: float
    cpu_milliseconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.milliseconds:,.1f} ms, {self.mebibytes:,.0f} MiB"


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def once(command: Command) -> Cost:
    # GNU time reports the peak memory: a child of this process would inherit this one's as its floor.
    started, used = time.perf_counter(), cpu_seconds_of_children()
    done = subprocess.run(
        ["/usr/bin/time", "-f", "\n%M", *command],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=False,
    )
    elapsed = time.perf_counter() - started
    # These are verdicts. Anything else means that the work was not done.
    if done.returncode not in (0, 1, 3):
        raise Failed(f"{command} failed:\n{done.stderr.decode()}")
    return Cost(
        elapsed * 1000, (cpu_seconds_of_children() - used) * 1000, int(done.stderr.split()[-1]) / 1024
    )


def side_by_side(*commands: Command, rounds: int = 9) -> list[Cost]:
    """The median cost of each command. They take turns, after one round that fills the file cache."""
    turns = [[once(command) for command in commands] for _ in range(rounds + 1)][1:]
    return [
        Cost(*map(statistics.median, zip(*map(astuple, costs), strict=True)))
        for costs in zip(*turns, strict=True)
    ]


def table(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


class Server:
    """`serve` over stdio, spoken to directly so that no client library's time is counted."""

    def __init__(self, command: Command) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        client = {"name": "benchmark", "version": "1"}
        self.request(
            "initialize", {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client}
        )
        self.send({"jsonrpc": "2.0", "method": "notifications/initialized"})

    def send(self, message: Mapping[str, Any]) -> None:
        assert self.process.stdin
        self.process.stdin.write(json.dumps(message).encode() + b"\n")
        self.process.stdin.flush()

    def request(self, method: str, params: Mapping[str, Any]) -> bytes:
        assert self.process.stdout
        self.send({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        return self.process.stdout.readline()

    def median_milliseconds(self, tool: str, calls: Sequence[Mapping[str, Any]], rounds: int = 9) -> float:
        """Over all the calls, each made once beforehand."""
        for arguments in calls:
            reply = json.loads(self.request("tools/call", {"name": tool, "arguments": arguments}))
            if "result" not in reply or reply["result"].get("isError"):
                raise SystemExit(f"{tool} failed: {reply}")
        times = []
        for arguments in list(calls) * rounds:
            started = time.perf_counter()
            self.request("tools/call", {"name": tool, "arguments": arguments})
            times.append(time.perf_counter() - started)
        return statistics.median(times) * 1000

    def close(self) -> None:
        self.process.communicate()
