//! A server on a loopback port, and an HTTP client that sends exactly the headers it is given.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use super::{PREVIOUS, request_body};

pub struct Hosted {
    pub address: String,
    /// The log events read so far.
    pub events: Vec<Value>,
    pub process: Child,
    log: Lines<BufReader<ChildStdout>>,
}

impl Hosted {
    /// `command` is [`super::program`] with `serve` and any settings but `--http`.
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.args(["--http", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn().unwrap();
        let log = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut hosted = Self { address: String::new(), events: Vec::new(), process, log };
        hosted.address = hosted.next_event("server.startup")["address"].as_str().unwrap().to_owned();
        hosted
    }

    /// Reads the log up to the next event of that name. Every line must be a JSON object.
    pub fn next_event(&mut self, name: &str) -> Value {
        loop {
            let line = self.log.next().unwrap_or_else(|| panic!("no {name} in {:?}", self.events)).unwrap();
            let event: Value = serde_json::from_str(&line).expect(&line);
            self.events.push(event.clone());
            if event["event"] == name {
                return event;
            }
        }
    }

    /// Sends a request's head, and leaves its body of `length` bytes to the caller.
    pub fn open(&self, method_and_path: &str, headers: &[&str], length: usize) -> TcpStream {
        let mut head =
            format!("{method_and_path} HTTP/1.1\r\nConnection: close\r\nContent-Length: {length}\r\n");
        if !headers.iter().any(|header| header.starts_with("Host:")) {
            head += &format!("Host: {}\r\n", self.address);
        }
        head.extend(headers.iter().map(|header| format!("{header}\r\n")));
        let mut connection = TcpStream::connect(&self.address).unwrap();
        connection.write_all(format!("{head}Content-Type: application/json\r\n\r\n").as_bytes()).unwrap();
        connection
    }

    pub fn get(&self, path: &str) -> Reply {
        Reply::read(self.open(&format!("GET {path}"), &[], 0))
    }

    pub fn post(&self, headers: &[&str], body: &str) -> Reply {
        let mut connection = self.open("POST /mcp", headers, body.len());
        // A refusal may come, and close the connection, before the body is sent.
        let _ = connection.write_all(body.as_bytes());
        Reply::read(connection)
    }

    pub fn call(&self, headers: &[&str], tool: &str, arguments: Value) -> Reply {
        let params = json!({ "name": tool, "arguments": arguments });
        self.post(headers, &request_body(PREVIOUS, 1, "tools/call", params).to_string())
    }

    /// Calls `iiq_grounding_status`.
    pub fn call_status(&self, headers: &[&str]) -> Reply {
        self.call(headers, "iiq_grounding_status", json!({}))
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        // It may have exited already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: String,
    head: String,
}

impl Reply {
    pub fn read(mut connection: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // After a refusal the connection may be reset, with the reply already read.
        let _ = connection.read_to_end(&mut bytes);
        let text = String::from_utf8(bytes).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").expect(&text);
        Self { status: head[9..12].parse().unwrap(), body: body.to_owned(), head: head.to_owned() }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}
