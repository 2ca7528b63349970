//! An MCP client for a server on standard input and output.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::NamedTempFile;

pub const CURRENT: &str = "2026-07-28";
pub const PREVIOUS: &str = "2025-11-25";

/// From the current revision on, each request says what an opening handshake used to.
pub fn request_body(revision: &str, id: u64, method: &str, mut params: Value) -> Value {
    if revision == CURRENT {
        params["_meta"] = json!({
            "io.modelcontextprotocol/protocolVersion": revision,
            "io.modelcontextprotocol/clientInfo": { "name": "test", "version": "1" },
            "io.modelcontextprotocol/clientCapabilities": {},
        });
    }
    json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params })
}

pub struct Session {
    /// The result of `server/discover` or `initialize`.
    pub opening: Value,
    server: Child,
    replies: BufReader<ChildStdout>,
    log: NamedTempFile,
    revision: &'static str,
    last_id: u64,
}

impl Session {
    /// A server grounded in `examples/demo`.
    pub fn demo() -> Self {
        Self::start(super::program(super::demo()).arg("serve"))
    }

    /// A server with no install, DTD or export.
    pub fn ungrounded() -> Self {
        Self::start(super::program(super::repository()).arg("serve"))
    }

    /// A server that knows the demo's classes from their Javadoc and nothing else.
    pub fn with_javadoc_alone() -> Self {
        let javadoc = super::demo().join("install/doc/javadoc");
        Self::start(super::program(super::repository()).args(["serve", "--javadoc"]).arg(javadoc))
    }

    /// `command` is [`super::program`] with `serve` and any settings.
    pub fn start(command: &mut Command) -> Self {
        Self::start_on(CURRENT, command)
    }

    pub fn start_on(revision: &'static str, command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut server = command.spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let mut session = Self { opening: Value::Null, server, replies, log, revision, last_id: 0 };
        if revision == CURRENT {
            session.opening = session.request("server/discover", json!({}))["result"].take();
        } else {
            let client = json!({ "name": "test", "version": "1" });
            let params = json!({ "protocolVersion": revision, "capabilities": {}, "clientInfo": client });
            session.opening = session.request("initialize", params)["result"].take();
            session.send(&json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }).to_string());
        }
        session
    }

    pub fn send(&mut self, line: &str) {
        self.server.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// The whole JSON-RPC response, with its `result` or `error`.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        self.send(&request_body(self.revision, self.last_id, method, params).to_string());
        loop {
            let mut line = String::new();
            self.replies.read_line(&mut line).unwrap();
            let reply: Value = serde_json::from_str(&line).unwrap_or_else(|error| {
                panic!("{error} in {line:?}; log: {:?}", fs::read_to_string(&self.log))
            });
            if reply["id"] == self.last_id {
                return reply;
            }
        }
    }

    /// The tool's result, with its `content`, `structuredContent` and `isError`.
    pub fn call(&mut self, tool: &str, arguments: Value) -> Value {
        let mut reply = self.request("tools/call", json!({ "name": tool, "arguments": arguments }));
        assert!(reply["error"].is_null(), "{reply}");
        reply["result"].take()
    }

    /// The answer of a tool that gives the envelope or plain JSON.
    pub fn json(&mut self, tool: &str, arguments: Value) -> Value {
        serde_json::from_str(&self.text(tool, arguments)).unwrap()
    }

    /// The answer of a tool that gives Markdown.
    pub fn text(&mut self, tool: &str, arguments: Value) -> String {
        self.call(tool, arguments)["content"][0]["text"].as_str().unwrap().to_owned()
    }

    /// Every page of a Markdown answer, each of which is short enough for any client to show.
    pub fn pages(&mut self, tool: &str, mut arguments: Value) -> Vec<String> {
        let mut pages = vec![self.text(tool, arguments.clone())];
        while pages[pages.len() - 1].contains("For more, call again with `page`") {
            arguments["page"] = (pages.len() + 1).into();
            pages.push(self.text(tool, arguments.clone()));
        }
        assert!(pages.iter().all(|page| page.chars().count() < 8_000), "{pages:#?}");
        pages
    }

    /// Closes the server's input, asserts that it exits cleanly, and returns its log events.
    pub fn finish(mut self) -> Vec<Value> {
        assert!(self.server.wait().unwrap().success());
        let log = fs::read_to_string(&self.log).unwrap();
        log.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // It may have exited already.
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
