//! The tools that take XML or ask about the DTD, through MCP.

use serde_json::json;

use crate::harness::{Session, demo, program};

#[test]
fn elements_come_from_the_dtd() {
    let (mut session, mut ungrounded) = (Session::demo(), Session::ungrounded());
    let rule = session.json("iiq_xml_schema_for", json!({ "artifact_type": "Rule:Correlation" }));
    assert!(rule["result"]["rule_types"].as_array().unwrap().contains(&json!("BuildMap")));
    assert!(rule["result"]["content_model"].as_str().unwrap().contains("Source"));
    assert_eq!(rule["result"]["qualifier"]["valid"], true);
    let signature = session.json("iiq_xml_element_attrs", json!({ "element_name": "Signature" }));
    assert!(signature["result"]["allowed_children"].as_array().unwrap().contains(&json!("Inputs")));

    for (tool, argument) in
        [("iiq_xml_schema_for", "artifact_type"), ("iiq_xml_element_attrs", "element_name")]
    {
        assert_eq!(session.json(tool, json!({ argument: "Workflow" }))["verdict"], "confirmed");
        let missed = session.json(tool, json!({ argument: "workflow" }));
        assert_eq!(
            (&missed["verdict"], &missed["result"]["suggestions"][0]),
            (&json!("refuted"), &json!("Workflow"))
        );
        assert_eq!(ungrounded.json(tool, json!({ argument: "Workflow" }))["verdict"], "unverifiable");
    }
}

#[test]
fn xml_is_validated_with_or_without_its_doctype() {
    let mut session = Session::demo();
    let mut ask = |xml| session.json("iiq_verify_xml", json!({ "xml": xml }));
    let bare = ask("<Rule name='Draft'/>");
    assert_eq!(
        (&bare["verdict"], &bare["limits"][0]["name"]),
        (&json!("confirmed"), &json!("doctype_injected"))
    );
    let invalid = ask("<Rule name='Draft'\n  kind='x'/>");
    let error = &invalid["result"]["errors"][0];
    assert_eq!(json!([invalid["verdict"], error["line"], error["column"]]), json!(["refuted", 2, 3]));
    let raw = ask("<Rule><Source>a && b</Source></Rule>");
    assert!(raw["warnings"][0].as_str().unwrap().contains("CDATA"));
    assert_eq!(ask("<!DOCTYPE Custom PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'><Rule/>")["verdict"], "refuted");
    assert_eq!(
        Session::ungrounded().json("iiq_verify_xml", json!({ "xml": "<Rule/>" }))["verdict"],
        "unverifiable"
    );
}

const APPLICATION: &str = r#"<Application name="New"><Attributes><Map>
    <entry key="buildMapRule" value="HR Trim Column"/></Map></Attributes></Application>"#;

#[test]
fn references_resolve_against_the_bundle_and_the_export() {
    let mut session = Session::demo();
    let mut ask = |xml: &str| session.json("iiq_verify_references", json!({ "artifact_xml": xml }));
    let dangling = ask(APPLICATION);
    let miss = &dangling["result"]["unresolved"][0];
    assert_eq!(dangling["verdict"], "refuted");
    assert_eq!(
        json!([miss["class"], miss["line"], miss["suggestions"][0]]),
        json!(["Rule", 2, "HR Trim Columns"])
    );
    assert_eq!(
        ask(&format!(r#"<sailpoint>{APPLICATION}<Rule name="HR Trim Column"/></sailpoint>"#))["verdict"],
        "confirmed"
    );
    let unexported =
        Session::ungrounded().json("iiq_verify_references", json!({ "artifact_xml": APPLICATION }));
    assert_eq!(unexported["verdict"], "unverifiable");
}

#[test]
fn suggestions_can_be_switched_off() {
    let mut session =
        Session::start(program(demo()).arg("serve").env("IIQ_DISABLE_CATALOG_SUGGESTIONS", "true"));
    let answer = session.json("iiq_verify_references", json!({ "artifact_xml": APPLICATION }));
    assert_eq!(answer["verdict"], "refuted");
    assert!(!answer.to_string().contains("HR Trim Columns"));
}
