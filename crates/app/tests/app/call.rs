//! `call` and `tools`.

use std::fs;

use serde_json::json;

use crate::harness::{Run, demo, folder, program, run};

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
fn the_exit_code_follows_the_verdict() {
    let good = demo().join("config/Rule/Correlation.xml");
    let gate = ["call", "iiq_verify_rule_artifact", "rule_xml=@-"];
    assert_eq!(run(program(demo()).args(gate).stdin(fs::File::open(&good).unwrap())).code, 0);
    assert_eq!(call(&["iiq_verify_rule_artifact", "rule_xml=@drafts/InventedMethod.xml"]).code, 1);
    assert_eq!(run(program(folder(&[]).path()).args(gate).stdin(fs::File::open(&good).unwrap())).code, 3);
    assert_eq!(call(&["iiq_verify_rule_artifact"]).json()["error"]["argument"], "rule_xml");
}

#[test]
fn a_file_with_a_byte_order_mark_gives_the_same_answer() {
    let rule = fs::read_to_string(demo().join("drafts/InventedMethod.xml")).unwrap();
    let saved = folder(&[("é rule.xml", &format!("\u{feff}{rule}"))]);
    let from_file = format!("rule_xml=@{}", saved.path().join("é rule.xml").display());
    let inline = call(&["iiq_verify_rule_artifact", &format!("rule_xml={rule}")]);
    assert_eq!(call(&["iiq_verify_rule_artifact", &from_file]).stdout, inline.stdout);
}

#[test]
fn an_answer_past_the_budget_keeps_its_verdict_and_names_the_cut() {
    let source: String = (0..600).map(|index| format!("context.invented{index}();\n")).collect();
    let saved = folder(&[("rule.xml", &format!("<Rule name='A'><Source>{source}</Source></Rule>"))]);
    let from_file = format!("rule_xml=@{}", saved.path().join("rule.xml").display());
    let envelope = call(&["iiq_verify_rule_artifact", &from_file]).json();
    assert!(envelope.to_string().chars().count() <= 40_000);
    assert_eq!(envelope["verdict"], "refuted");
    assert!(envelope["limits"].as_array().unwrap().iter().any(|limit| limit["name"] == "truncated"));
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
