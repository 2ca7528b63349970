//! `call` and `tools`.

use serde_json::json;

use crate::harness::{Run, demo, program, run};

fn call(words: &[&str]) -> Run {
    run(program(demo()).arg("call").args(words))
}

#[test]
fn prints_the_envelope() {
    let run = call(&["iiq_grounding_status"]);
    let envelope = run.json();
    let fields: Vec<_> = envelope.as_object().unwrap().keys().collect();
    let expected =
        ["server", "tool", "verdict", "grounding", "license", "result", "warnings", "limits", "error"];
    assert_eq!(fields, expected);
    assert_eq!((run.code, &envelope["verdict"], run.stderr.as_str()), (0, &json!("confirmed"), ""));
    assert_eq!(envelope["grounding"]["markers_ok"], true);
    assert_eq!(envelope["result"]["degradations"], json!([]));
}

#[test]
fn an_unknown_argument_is_the_envelopes_error() {
    let run = call(&["iiq_grounding_status", "verbose=true"]);
    assert_eq!((run.code, &run.json()["error"]["argument"]), (2, &json!("verbose")));
    assert_eq!(run.json()["verdict"], "unverifiable");
}

#[test]
fn bad_usage_is_explained() {
    call(&["iiq_grounding_stats"]).assert_refused("did you mean iiq_grounding_status");
    call(&["iiq_grounding_status", "word"]).assert_refused("`word` is not NAME=VALUE");
    call(&["iiq_grounding_status", "a=@absent.xml"]).assert_refused("cannot read @absent.xml for `a`");
    call(&["iiq_grounding_status", "a=1", "a=2"]).assert_refused("`a` is given twice");
}

#[test]
fn tools_are_listed_with_a_summary() {
    let listing = run(program(demo()).arg("tools")).stdout;
    assert!(listing.starts_with("iiq_grounding_status\n    Reports the install"), "{listing}");
}
