//! `iiq_rule_catalog` and `iiq_rule_signature`, through MCP.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Session, folder, program};

const DTD: &str = "<!ELEMENT sailpoint (Rule)*> <!ELEMENT Rule EMPTY> \
                   <!ATTLIST Rule type (Correlation | BuildMap | Approver | Novel) #IMPLIED>";

fn registry(argument: &str) -> String {
    format!(
        "<RuleRegistry name='Rule Registry'><List><Rule type='Correlation'><Signature returnType='Map'><Inputs>\
         {argument}</Inputs></Signature></Rule></List></RuleRegistry>"
    )
}

fn grounded(export: &str) -> (Session, TempDir) {
    let rules = format!("<sailpoint>{}</sailpoint>", registry("<Argument name='account'/>"));
    let files = [
        ("iiq/WEB-INF/config/rules.xml", rules.as_str()),
        ("iiq/sailpoint.dtd", DTD),
        ("export.xml", export),
    ];
    let root = folder(&files);
    (Session::start(program(&root).args(["serve", "--iiq", "iiq", "--export", "export.xml"])), root)
}

fn ungrounded() -> (Session, TempDir) {
    let root = folder(&[]);
    (Session::start(program(&root).arg("serve")), root)
}

fn signature(session: &mut Session, rule_type: &str) -> Value {
    session.json("iiq_rule_signature", json!({ "rule_type": rule_type }))
}

fn names(inputs: &Value) -> Vec<&str> {
    inputs.as_array().unwrap().iter().map(|input| input["name"].as_str().unwrap()).collect()
}

#[test]
fn the_whole_catalog_is_an_index_and_a_keyword_gives_the_rest() {
    let (mut session, _root) = grounded("<sailpoint/>");
    let answer = session.json("iiq_rule_catalog", json!({}));
    assert_eq!((&answer["verdict"], &answer["limits"][0]["name"]), (&json!("advisory"), &json!("index")));
    assert!(answer.to_string().len() < 8_000);
    let families = answer["result"]["families"].as_object().unwrap();
    assert_eq!(families.values().map(|family| family.as_object().unwrap().len()).sum::<usize>(), 111);
    let aggregation = &families["Aggregation and correlation"];
    let narrow = session.json("iiq_rule_catalog", json!({ "keyword": "ManagerCorrelation" }));
    let entry = &narrow["result"]["families"]["Aggregation and correlation"]["ManagerCorrelation"];
    let fields: Vec<_> = entry.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["purpose", "fires_when", "executor", "returns", "doc_covered", "in_dtd"]);
    assert_eq!(aggregation["IdentityCreation"]["in_dtd"], false);
    assert_eq!(families["Other"]["Novel"]["doc_covered"], false);
}

#[test]
fn a_keyword_is_literal_text_in_any_case() {
    let (mut session, _root) = ungrounded();
    let answer = session.json("iiq_rule_catalog", json!({ "keyword": "DELIMITED file" }));
    assert!(answer["result"]["families"]["File and database connectors"]["BuildMap"].is_object());
    assert_eq!(answer["result"]["families"].as_object().unwrap().len(), 1);
    assert_eq!(answer["limits"][0]["name"], "no_dtd");
    let nothing = session.json("iiq_rule_catalog", json!({ "keyword": ".*" }));
    assert_eq!((&nothing["verdict"], &nothing["result"]["count"]), (&json!("advisory"), &json!(0)));
    assert!(nothing["warnings"][0].is_string());
}

#[test]
fn a_signature_is_confirmed_with_each_facts_source() {
    let (mut session, _root) = grounded(&registry("<Argument name='region' type='String'/>"));
    let answer = signature(&mut session, "Correlation");
    let result = &answer["result"];
    assert_eq!((&answer["verdict"], &result["inputs_complete"]), (&json!("confirmed"), &json!(true)));
    assert_eq!(
        names(&result["signature_inputs"]),
        ["environment", "application", "account", "link", "region"]
    );
    let sources = [0, 2, 4].map(|input| result["signature_inputs"][input]["source"].as_str().unwrap());
    assert_eq!(sources, ["bundled", "install_registry", "export_registry"]);
    assert_eq!(names(&result["runrule_default_args"]), ["context", "log", "taskResult"]);
    assert_eq!(
        (&result["provenance"]["returns"], &result["provenance"]["purpose"]),
        (&json!("export_registry"), &json!("bundled"))
    );
    assert_eq!(result["configured_in"], json!(["Application/CorrelationRule"]));
}

#[test]
fn a_connectors_rule_gets_no_run_rule_defaults() {
    let (mut session, _root) = ungrounded();
    let result = signature(&mut session, "BuildMap")["result"].take();
    assert_eq!(result["runrule_default_args"], json!([]));
    assert_eq!(
        names(&result["inputs"]),
        ["application", "schema", "state", "record", "cols", "context", "log"]
    );
}

#[test]
fn a_type_with_no_evidence_says_so() {
    let (mut session, _root) = grounded("<sailpoint/>");
    for rule_type in ["Approver", "Novel"] {
        let answer = signature(&mut session, rule_type);
        assert_eq!(
            (&answer["verdict"], &answer["result"]["doc_covered"]),
            (&json!("confirmed"), &json!(false))
        );
        assert_eq!(answer["result"]["signature_inputs"], json!([]));
        assert!(answer["warnings"][0].is_string());
    }
}

#[test]
fn a_type_that_does_not_exist_is_refuted() {
    let (mut session, _root) = grounded("<sailpoint/>");
    for typo in ["Corelation", "correlation"] {
        let answer = signature(&mut session, typo);
        assert_eq!(
            (&answer["verdict"], &answer["result"]["suggestions"][0]),
            (&json!("refuted"), &json!("Correlation"))
        );
    }
    let elsewhere = signature(&mut session, "CommentConfig");
    assert_eq!(elsewhere["verdict"], "refuted");
    assert!(elsewhere["result"]["reason"].as_str().unwrap().contains("this install's DTD"));
    assert_eq!(signature(&mut session, " ")["error"]["argument"], "rule_type");
}

#[test]
fn with_no_dtd_only_a_known_release_refutes_an_unknown_type() {
    let (mut session, _root) = ungrounded();
    assert_eq!(signature(&mut session, "Novel")["verdict"], "unverifiable");
    assert_eq!(signature(&mut session, "buildmap")["verdict"], "refuted");
    for (release, verdict) in [("8.1", "refuted"), ("9.0", "unverifiable")] {
        let script = format!("WEB-INF/database/create_identityiq_tables-{release}.mysql");
        let root = folder(&[("WEB-INF/config/init.xml", "<sailpoint/>"), (&script, "")]);
        let mut session = Session::start(program(&root).args(["serve", "--iiq", "."]));
        assert_eq!(signature(&mut session, "Novel")["verdict"], verdict);
    }
}

#[test]
fn a_broken_registry_is_named_and_the_bundle_still_answers() {
    let (mut session, _root) = grounded(&registry("<Argument name='a' name='a'/>"));
    let answer = signature(&mut session, "Correlation");
    assert_eq!(answer["verdict"], "confirmed");
    assert!(answer["warnings"][0].as_str().unwrap().contains("export.xml"), "{answer}");
}
