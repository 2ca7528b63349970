//! The bounds on a request, and stopping.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use super::serve;
use crate::harness::{Hosted, PREVIOUS, Reply, request_body};

/// A request that the server has started on, and that ends only when its body is sent.
struct Running {
    connection: TcpStream,
    body: String,
}

impl Running {
    fn start(server: &Hosted, headers: &[&str]) -> Self {
        let body =
            request_body(PREVIOUS, 1, "tools/call", json!({ "name": "iiq_grounding_status" })).to_string();
        let mut connection =
            server.open("POST /mcp", &[headers, &["Expect: 100-continue"]].concat(), body.len());
        let mut interim = [0; 25];
        connection.read_exact(&mut interim).unwrap();
        assert_eq!(&interim, b"HTTP/1.1 100 Continue\r\n\r\n");
        Self { connection, body }
    }

    fn finish(mut self) -> Reply {
        self.connection.write_all(self.body.as_bytes()).unwrap();
        Reply::read(self.connection)
    }
}

#[test]
fn a_large_body_is_refused_before_it_is_read() {
    let server = Hosted::start(&mut serve(&["--max-body-mib", "1"]));
    let reply = Reply::read(server.open("POST /mcp", &[], (1 << 20) + 1));
    assert!(reply.status == 413 && reply.body.contains("limit of 1 MiB"), "{reply:?}");
    assert_eq!(server.call(&[], "iiq_grounding_status", json!({ "a": "a".repeat(1_000_000) })).status, 200);
}

#[test]
fn a_body_of_too_many_values_is_refused_and_commas_in_text_do_not_count() {
    let server = Hosted::start(&mut serve(&[]));
    let reply = server.call(&[], "iiq_grounding_status", json!({ "a": "\\", "b": vec![0; 30_000] }));
    assert!(reply.status == 413 && reply.body.contains("20000 JSON values"), "{reply:?}");
    assert_eq!(server.call(&[], "iiq_grounding_status", json!({ "a": "\",[".repeat(30_000) })).status, 200);
}

#[test]
fn calls_past_the_limit_are_refused_until_one_ends() {
    let mut server = Hosted::start(&mut serve(&["--max-calls", "1"]));
    server.next_event("server.ready");
    let running = Running::start(&server, &[]);
    let refused = server.call_status(&[]);
    assert_eq!((refused.status, refused.header("retry-after")), (503, Some("1")));
    assert!(refused.body.contains("limit of 1 calls at once"));
    assert_eq!(server.get("/healthz").status, 200);
    let readiness = server.get("/readyz");
    assert_eq!((readiness.status, readiness.body.as_str()), (503, "busy\n"));
    assert_eq!(running.finish().status, 200);
    assert_eq!(server.get("/readyz").status, 200);
    assert_eq!(server.call_status(&[]).status, 200);
}

#[test]
fn a_caller_at_the_limit_leaves_room_for_another() {
    let [greedy, other] = ["a", "b"].map(|it| it.repeat(24));
    let tokens = format!("greedy={greedy},other={other}");
    let server = Hosted::start(serve(&["--max-calls", "24"]).env("IIQ_GROUND_TOKENS", tokens));
    let [greedy, other] = [greedy, other].map(|it| format!("Authorization: Bearer {it}"));
    let _running: Vec<_> = (0..23).map(|_| Running::start(&server, &[&greedy])).collect();
    assert_eq!([&greedy, &other].map(|token| server.call_status(&[token]).status), [503, 200]);
}

#[test]
fn a_request_that_stalls_gives_up_its_place() {
    let server = Hosted::start(&mut serve(&["--max-calls", "1", "--max-call-seconds", "1"]));
    assert_eq!(Reply::read(Running::start(&server, &[]).connection).status, 408);
    assert_eq!(server.call_status(&[]).status, 200);
}

#[test]
fn bad_bodies_get_an_error_and_the_server_carries_on() {
    let server = Hosted::start(&mut serve(&[]));
    for body in ["", "{", "[]", "\0\u{1}", &"[".repeat(10_000)] {
        assert_eq!(server.post(&[], body).status, 400);
    }
    assert_eq!(server.call_status(&[]).status, 200);
}

#[cfg(unix)]
#[test]
fn sigterm_lets_running_calls_finish() {
    let mut server = Hosted::start(&mut serve(&[]));
    let running = Running::start(&server, &[]);
    let signal = format!("kill -TERM {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    server.next_event("server.stopping");
    assert_eq!(running.finish().json()["result"]["structuredContent"]["verdict"], "confirmed");
    server.next_event("server.stopped");
    assert!(server.process.wait().unwrap().success());
}
