//! The MCP server over standard input and output.

use serde_json::{Value, json};

use crate::harness::{CURRENT, PREVIOUS, Session, demo, folder, program, run};

#[test]
fn every_revision_lists_and_calls_tools() {
    for revision in [CURRENT, PREVIOUS, "2025-06-18", "2025-03-26", "2024-11-05"] {
        let mut session = Session::start_on(revision, program(demo()).arg("serve"));
        if revision != CURRENT {
            assert_eq!(session.opening["protocolVersion"], revision);
        }
        let listing = session.request("tools/list", json!({}));
        assert_eq!(listing["result"]["tools"][0]["annotations"]["readOnlyHint"], true);
        let result = session.call("iiq_grounding_status", json!({}));
        let text: Value = serde_json::from_str(result["content"][0]["text"].as_str().unwrap()).unwrap();
        assert_eq!((&text["verdict"], &result["isError"]), (&json!("confirmed"), &json!(false)));
        assert_eq!(text, result["structuredContent"]);
    }
}

#[test]
fn mistakes_are_reported_and_the_server_carries_on() {
    let mut session = Session::demo();
    let result = session.call("iiq_grounding_status", json!({ "verbose": true }));
    assert_eq!(result["isError"], true);
    assert_eq!(result["structuredContent"]["error"]["argument"], "verbose");
    assert_eq!(session.request("tools/call", json!({ "name": "absent" }))["error"]["code"], -32602);
    session.send("not JSON");
    assert_eq!(session.json("iiq_grounding_status", json!({}))["verdict"], "confirmed");
}

#[test]
fn a_line_that_is_no_request_gets_its_error_and_the_server_carries_on() {
    let lines: [(&[u8], Option<Value>); 14] = [
        (br#"{"jsonrpc":"2.0","id":9,"result":{}}"#, None),
        (b"not JSON", Some(json!([null, -32700]))),
        (br#"{"jsonrpc":"2.0","id":1,"method":"pi"#, Some(json!([null, -32700]))),
        (br#"{"jsonrpc":"2.0","method":"ping","params":{"a":"\ud83d"},"id":2}"#, Some(json!([2, -32700]))),
        (b"{\"id\":3,\"method\":\"ping\",\"params\":{\"a\":\"\xe9\"}}", Some(json!([3, -32700]))),
        (br#"{"jsonrpc":"1.0","id":"four","method":"ping"}"#, Some(json!(["four", -32600]))),
        (br#"{"jsonrpc":"2.0","id":5}"#, Some(json!([5, -32600]))),
        (br#"{"jsonrpc":"2.0","id":null,"method":"ping"}"#, Some(json!([null, -32600]))),
        (br#"{"jsonrpc":"2.0","method":1}"#, Some(json!([null, -32600]))),
        (br#"[{"jsonrpc":"2.0","id":6,"method":"ping"}]"#, Some(json!([null, -32600]))),
        (br#"{"jsonrpc":"2.0","method":"notifications/cancelled","params":7}"#, None),
        (br#"{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"an echo"}}"#, None),
        (b" \r", None),
        (b"\xef\xbb\xbf{\"jsonrpc\":\"2.0\",\"id\":8,\"method\":\"ping\"}", Some(json!([8, null]))),
    ];
    let project = folder(&[]);
    let input = project.path().join("input");
    std::fs::write(&input, lines.each_ref().map(|(line, _)| *line).join(&b'\n')).unwrap();
    let done = run(program(&project).arg("serve").stdin(std::fs::File::open(input).unwrap()));
    let replies = done.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let replies: Vec<_> = replies.map(|reply| json!([reply["id"], reply["error"]["code"]])).collect();
    assert_eq!((done.code, replies), (0, lines.into_iter().filter_map(|(_, reply)| reply).collect()));
}

#[test]
fn missing_sources_are_degradations_and_not_errors() {
    let empty = folder(&[]);
    let status = Session::start(program(&empty).arg("serve")).json("iiq_grounding_status", json!({}));
    assert_eq!((&status["verdict"], &status["error"]), (&json!("confirmed"), &Value::Null));
    assert_eq!(status["result"]["degradations"][0]["source"], "install");
    assert_eq!(status["result"]["projects"], json!([]));
}

#[test]
fn instructions_and_prompt_teach_the_order_of_work() {
    let mut session = Session::demo();
    let instructions = session.opening["instructions"].as_str().unwrap();
    assert!(instructions.contains("1. Ask get_iiq_deployment") && instructions.len() <= 2000);
    let name = "iiq_rule_authoring_contract";
    assert_eq!(session.request("prompts/list", json!({}))["result"]["prompts"][0]["name"], name);
    let prompt =
        session.request("prompts/get", json!({ "name": name, "arguments": { "task": "Match by email" } }));
    let text = prompt["result"]["messages"][0]["content"]["text"].as_str().unwrap();
    assert!(text.contains("iiq_verify_rule_artifact") && text.ends_with("Match by email\n"));
    assert_eq!(session.request("prompts/get", json!({ "name": "absent" }))["error"]["code"], -32602);
}

#[test]
fn each_checks_page_is_a_resource() {
    let mut session = Session::demo();
    let uri = "iiq-ground://checks/unknown-method";
    let listing = session.request("resources/list", json!({}));
    assert!(listing["result"]["resources"].as_array().unwrap().iter().any(|resource| resource["uri"] == uri));
    let page = session.request("resources/read", json!({ "uri": uri }));
    let explained = run(program(demo()).args(["explain", "unknown-method"])).stdout;
    assert_eq!(page["result"]["contents"][0]["text"], explained);
    assert_eq!(
        session.request("resources/read", json!({ "uri": "file:///absent" }))["error"]["code"],
        -32602
    );

    let template = json!({ "type": "ref/resource", "uri": "iiq-ground://checks/{code}" });
    let params = json!({ "ref": template, "argument": { "name": "code", "value": "unknown-meth" } });
    let completion = session.request("completion/complete", params);
    assert_eq!(completion["result"]["completion"]["values"], json!(["unknown-method"]));
}

#[test]
fn toolsets_can_be_chosen() {
    let mut session = Session::start(program(demo()).args(["serve", "--toolsets", "reference,search"]));
    assert!(!session.opening["instructions"].as_str().unwrap().contains("iiq_grounding_status"));
    assert_eq!(session.request("prompts/list", json!({}))["result"]["prompts"], json!([]));
    assert!(session.request("tools/call", json!({ "name": "iiq_grounding_status" }))["error"].is_object());
}

#[test]
fn the_log_has_each_call_and_none_of_its_text() {
    let mut session = Session::demo();
    session.call("iiq_grounding_status", json!({}));
    session.call("iiq_grounding_status", json!({ "source": "hunter2" }));
    session.send("{\"hunter2\"");
    let events = session.finish();
    assert_eq!(events[0]["event"], "server.startup");
    let calls: Vec<_> = events.iter().filter(|event| event["event"] == "tool.call").collect();
    assert_eq!((&calls[0]["verdict"], &calls[0]["caller"]), (&json!("confirmed"), &json!("stdio")));
    assert!(calls[0]["duration_ms"].is_number());
    assert_eq!(calls[1]["error"], "bad_argument");
    assert!(!json!(events).to_string().contains("hunter2"));
}

#[test]
fn a_client_that_leaves_at_once_is_no_error() {
    let run = run(program(demo()).arg("serve"));
    assert_eq!((run.code, run.stdout.as_str()), (0, ""));
}
