//! The two gates, through MCP.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Session, demo};

fn gate(session: &mut Session, file: &str) -> Value {
    let rule_xml = fs::read_to_string(demo().join(file)).unwrap();
    session.json("iiq_verify_rule_artifact", json!({ "rule_xml": rule_xml }))
}

fn stage_verdicts(answer: &Value) -> Vec<&str> {
    answer["result"]["stages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|stage| stage["verdict"].as_str().unwrap())
        .collect()
}

#[test]
fn a_good_rule_passes_all_seven_stages_in_order() {
    let answer = gate(&mut Session::demo(), "config/Rule/Correlation.xml");
    assert_eq!(answer["verdict"], "confirmed");
    let names: Vec<_> =
        answer["result"]["stages"].as_array().unwrap().iter().map(|stage| &stage["stage"]).collect();
    assert_eq!(names, ["xml_dtd", "signature", "references", "bsh_parse", "scope", "members", "reviews"]);
    assert_eq!(stage_verdicts(&answer)[..6], ["confirmed"; 6]);
    assert_eq!(answer["limits"][0]["name"], "claim_ceiling");
    assert_eq!(answer["result"]["stages"][1], json!({ "stage": "signature", "verdict": "confirmed" }));
}

#[test]
fn a_missing_doctype_refutes_the_packaging_and_the_rest_still_runs() {
    let answer = gate(&mut Session::demo(), "drafts/MissingDoctype.xml");
    assert_eq!(stage_verdicts(&answer)[..2], ["refuted", "confirmed"]);
    let packaging = &answer["result"]["stages"][0]["detail"]["packaging"];
    assert_eq!(packaging["import_ready"], false);
    assert!(
        packaging["fix"]
            .as_str()
            .unwrap()
            .contains(r#"<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">"#)
    );
}

#[test]
fn a_syntax_error_skips_the_stages_that_need_a_tree() {
    let answer = gate(&mut Session::demo(), "drafts/Lambda.xml");
    assert_eq!(answer["verdict"], "refuted");
    assert_eq!(stage_verdicts(&answer)[3..6], ["refuted", "unverifiable", "unverifiable"]);
    assert_eq!(answer["result"]["stages"][4]["skip_reason"], "a script does not parse");
}

#[test]
fn without_an_install_a_good_rule_is_unverifiable_and_the_remedy_is_named() {
    let answer = gate(&mut Session::ungrounded(), "config/Rule/Correlation.xml");
    assert_eq!(answer["verdict"], "unverifiable");
    assert!(answer["warnings"][0].as_str().unwrap().contains("--iiq"));
    assert_eq!(answer["error"], Value::Null);
}

#[test]
fn the_rule_gate_takes_exactly_one_rule_and_the_other_takes_anything() {
    let mut session = Session::demo();
    let bundle = r#"<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
        <sailpoint><Rule name="One"/><Rule name="Two"/></sailpoint>"#;
    let refused = session.json("iiq_verify_rule_artifact", json!({ "rule_xml": bundle }));
    assert_eq!(refused["error"]["argument"], "rule_xml");
    assert_eq!(
        session.json("iiq_verify_artifact", json!({ "artifact_xml": bundle }))["verdict"],
        "confirmed"
    );
    assert_eq!(
        session.json("iiq_verify_artifact", json!({ "artifact_xml": "<Custom" }))["verdict"],
        "refuted"
    );
    let unchecked = Session::ungrounded().json("iiq_verify_artifact", json!({ "artifact_xml": bundle }));
    assert_eq!(unchecked["verdict"], "unverifiable");
}
