"""A language client over standard input and output, small enough that its own time hardly counts."""

import json
import os
import re
import select
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from benchmarks.editor.text import Json, position, read
from benchmarks.speed.measure import Command

PATIENCE_SECONDS = 300
HEADER = re.compile(rb"Content-Length: (\d+).*?\r\n\r\n", re.DOTALL)
INTERNAL_ERROR, REQUEST_FAILED = -32603, -32803
PULLING = {"textDocument": {"diagnostic": {}}, "workspace": {"diagnostics": {"refreshSupport": True}}}


class ServerError(Exception):
    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


class Client:
    def __init__(
        self, command: Command, folders: Sequence[Path], *, pulls: bool = False, options: Json = None
    ) -> None:
        """One that `pulls` asks for diagnostics, and any other is sent them."""
        self.log = tempfile.TemporaryFile()  # noqa: SIM115 (closed on exit)
        self.process = subprocess.Popen(
            command, cwd=folders[0], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.log
        )
        self.unread, self.last_id = b"", 0
        # When the latest message had arrived, before it was parsed.
        self.arrival = 0.0
        # The latest diagnostics that were sent, which may come while a request waits.
        self.published: Json = None
        capabilities = {"general": {"positionEncodings": ["utf-32"]}, **(PULLING if pulls else {})}
        self.request(
            "initialize",
            processId=None,
            rootUri=folders[0].as_uri(),
            workspaceFolders=[{"uri": it.as_uri(), "name": it.name} for it in folders],
            capabilities=capabilities,
            initializationOptions=options,
        )
        self.notify("initialized")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()
        self.log.close()

    def send(self, **message: Json) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def notify(self, method: str, **params: Json) -> None:
        self.send(method=method, params=params)

    def request(self, method: str, **params: Json) -> Json:
        self.last_id += 1
        self.send(id=self.last_id, method=method, params=params)
        while "method" in (message := self.receive()) or message["id"] != self.last_id:
            pass
        if "error" in message:
            raise ServerError(message["error"]["code"], message["error"]["message"])
        return message["result"]

    def receive(self) -> Json:
        """The server's own requests are answered with null."""
        assert self.process.stdout
        while not (header := HEADER.match(self.unread)) or len(self.unread) < header.end() + int(header[1]):
            is_ready = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]
            if not (more := is_ready and os.read(self.process.stdout.fileno(), 1 << 20)):
                raise SystemExit(f"The server has stopped answering.\n{self.errors()}")
            self.unread += more
        self.arrival = time.perf_counter()
        end = header.end() + int(header[1])
        message, self.unread = json.loads(self.unread[header.end() : end]), self.unread[end:]
        if "method" in message and "id" in message:
            self.send(id=message["id"], result=None)
        elif message.get("method") == "textDocument/publishDiagnostics":
            self.published = message["params"]
        return message

    def errors(self) -> str:
        """All that the server has written to standard error."""
        size = os.fstat(self.log.fileno()).st_size
        return os.pread(self.log.fileno(), size, 0).decode(errors="replace")

    def resident_mebibytes(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


class Document:
    """A file that is open in a client. Nothing is saved."""

    def __init__(self, client: Client, path: Path) -> None:
        self.client, self.uri, self.text, self.version = client, path.as_uri(), read(path), 1
        language = "beanshell" if path.suffix == ".bsh" else "xml"
        item = {"uri": self.uri, "languageId": language, "version": 1, "text": self.text}
        client.notify("textDocument/didOpen", textDocument=item)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if kind is None:
            self.client.notify("textDocument/didClose", textDocument={"uri": self.uri})

    def replace(self, start: int, end: int, text: str) -> None:
        self.version += 1
        self.client.notify(
            "textDocument/didChange",
            textDocument={"uri": self.uri, "version": self.version},
            contentChanges=[{"range": self.range(start, end), "text": text}],
        )
        self.text = self.text[:start] + text + self.text[end:]

    def range(self, start: int, end: int) -> Json:
        return {"start": position(self.text, start), "end": position(self.text, end)}

    def ask(self, method: str, offset: int | None = None, **params: Json) -> Json:
        if offset is not None:
            params["position"] = position(self.text, offset)
        return self.client.request(f"textDocument/{method}", textDocument={"uri": self.uri}, **params)

    def completions(self, offset: int) -> list[str]:
        answer = self.ask("completion", offset) or []
        return [item["label"] for item in (answer["items"] if isinstance(answer, dict) else answer)]

    def await_diagnostics(self) -> None:
        """Those of the present text. A server need not say which version they are of."""
        while not (it := self.client.published) or (it["uri"], it.get("version", self.version)) != (
            self.uri,
            self.version,
        ):
            self.client.receive()
        self.client.published = None
