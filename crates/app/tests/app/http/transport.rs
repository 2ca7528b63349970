//! Revisions, representations, hosts, origins, health and the log.

use serde_json::{Value, json};

use super::serve;
use crate::harness::{CURRENT, Hosted, PREVIOUS, Reply, demo, folder, program, request_body, run};

#[test]
fn any_revision_is_answered_with_no_session() {
    let server = Hosted::start(&mut serve(&[]));
    let client = json!({ "name": "test", "version": "1" });
    let hello = json!({ "protocolVersion": PREVIOUS, "capabilities": {}, "clientInfo": client });
    let opened = server.post(&[], &request_body(PREVIOUS, 1, "initialize", hello).to_string());
    assert_eq!(
        (&opened.json()["result"]["protocolVersion"], opened.header("mcp-session-id")),
        (&json!(PREVIOUS), None)
    );
    assert_eq!(server.post(&[], r#"{"jsonrpc":"2.0","method":"notifications/initialized"}"#).status, 202);

    for revision in [CURRENT, PREVIOUS, "2025-03-26"] {
        let version = format!("MCP-Protocol-Version: {revision}");
        let body = request_body(revision, 1, "tools/call", json!({ "name": "iiq_grounding_status" }));
        let headers = [&version, "Mcp-Method: tools/call", "Mcp-Name: iiq_grounding_status"];
        let reply = server.post(&headers, &body.to_string());
        assert_eq!(reply.json()["result"]["structuredContent"]["verdict"], "confirmed", "{revision}");
    }
    for method in ["GET /mcp", "DELETE /mcp"] {
        assert_eq!(Reply::read(server.open(method, &[], 0)).status, 405);
    }
}

#[test]
fn only_a_client_that_takes_neither_representation_is_refused() {
    let server = Hosted::start(&mut serve(&[]));
    assert_eq!(server.call_status(&[]).header("content-type"), Some("application/json"));
    for (accept, expected) in [
        ("application/json, text/event-stream", "application/json"),
        ("Application/JSON; charset=utf-8", "application/json"),
        ("*/*", "application/json"),
        ("", "application/json"),
        ("text/html, application/*;q=0.1", "application/json"),
        ("text/event-stream", "text/event-stream"),
        ("text/*", "text/event-stream"),
        ("*/*, application/json;q=0", "text/event-stream"),
    ] {
        let reply = server.call_status(&[&format!("Accept: {accept}")]);
        assert_eq!((reply.status, reply.header("content-type")), (200, Some(expected)), "{accept}");
        assert!(reply.body.contains(r#""verdict":"confirmed""#), "{accept}");
    }
    for accept in ["Accept: text/html", "Accept: */*;q=0", "Accept: application/json; q=0.0"] {
        assert_eq!(server.call_status(&[accept]).status, 406, "{accept}");
    }
}

#[test]
fn host_and_origin_are_checked() {
    let local = Hosted::start(&mut serve(&[]));
    let public = ["--public-url", "https://iiq.example.com", "--allow-origin", "https://app.example.com"];
    let public = Hosted::start(serve(&public).args(["--allow-host", "replica", "--no-auth"]));
    for (header, locally, publicly) in [
        ("Host: localhost:9", 200, 200),
        ("Host: iiq.example.com", 403, 200),
        ("Host: replica:8080", 403, 200),
        ("Host: other.example.com", 403, 403),
        ("Origin: http://localhost:6274", 200, 200),
        ("Origin: https://iiq.example.com", 403, 200),
        ("Origin: https://app.example.com", 403, 200),
        ("Origin: https://app.example.com:8443", 403, 403),
        ("Origin: null", 403, 403),
    ] {
        let statuses = (local.call_status(&[header]).status, public.call_status(&[header]).status);
        assert_eq!(statuses, (locally, publicly), "{header}");
    }
}

#[test]
fn it_is_healthy_at_once_and_ready_when_warm() {
    let mut server = Hosted::start(&mut serve(&[]));
    assert_eq!(server.get("/healthz").status, 200);
    server.next_event("accept_header.patch_applied");
    server.next_event("server.ready");
    assert_eq!(server.get("/readyz").status, 200);
}

#[test]
fn tools_that_read_a_named_path_are_not_offered() {
    let tools = run(program(demo()).args(["tools", "--format", "json"])).json();
    let (local, remote): (Vec<_>, Vec<_>) =
        tools.as_array().unwrap().iter().partition(|tool| tool["stdio_only"] == true);
    let server = Hosted::start(&mut serve(&[]));
    let listing = server.post(&[], &request_body(PREVIOUS, 1, "tools/list", json!({})).to_string()).json();
    let listed: Vec<&Value> =
        listing["result"]["tools"].as_array().unwrap().iter().map(|tool| &tool["name"]).collect();
    assert_eq!(listed, remote.iter().map(|tool| &tool["name"]).collect::<Vec<_>>());
    for tool in local {
        let reply = server.call(&[], tool["name"].as_str().unwrap(), tool["example"].clone());
        assert_eq!(reply.json()["error"]["code"], -32602);
    }
}

#[test]
fn no_secret_or_source_reaches_the_log_or_the_help() {
    let secrets = [
        ("IID_MCP_GITLAB_URL", "http://127.0.0.1:1"),
        ("IID_MCP_GITLAB_TOKEN", "hunter2"),
        ("IID_MCP_REDIS_URL", "redis://user:hunter2@127.0.0.1:1/0"),
        ("IIQ_GROUND_TOKENS", "ada=hunter2-hunter2-hunter2-hunter2"),
    ];
    let mut server = Hosted::start(serve(&[]).envs(secrets));
    assert_eq!(server.events[0]["redis_url"], "redis://***@127.0.0.1:1");
    assert_eq!(server.events[0]["gitlab_token_present"], true);
    let token = "Authorization: Bearer hunter2-hunter2-hunter2-hunter2";
    assert_eq!(server.call_status(&["Authorization: Bearer hunter2"]).status, 401);
    assert_eq!(server.post(&[token], r#"{"jsonrpc":"hunter2"}"#).status, 400);
    server.call(&[token], "hunter2", json!({}));
    server.call(&[token], "iiq_grounding_status", json!({ "hunter2": "hunter2" }));
    server.next_event("tool.call");
    assert!(!json!(server.events).to_string().contains("hunter2"), "{:?}", server.events);

    let url = ("IIQ_GROUND_PUBLIC_URL", "https://user:hunter2@iiq.example.com");
    let help = run(serve(&["--help"]).envs(secrets).envs([url]));
    let refused = run(serve(&["--http", "0"]).envs([url]));
    refused.assert_refused("--public-url must have no credentials");
    assert!(!format!("{help:?}{refused:?}").contains("hunter2"));
}

#[test]
fn the_project_is_not_searched_unless_it_is_named() {
    let project = folder(&[("iiq-ground.toml", ""), ("Library.java", "void privateHelper() {}")]);
    let search = |options: &[&str]| {
        let server = Hosted::start(program(&project).arg("serve").args(options));
        server.call(&[], "search_iiq", json!({ "query": "privateHelper" })).body
    };
    assert!(search(&[]).contains("no code to search"));
    assert!(search(&["--search-dir", "."]).contains("Library.java"));
}
