//! The tools that ask about the classpath, through MCP.

use serde_json::{Value, json};

use crate::harness::Session;

fn column<'v>(rows: &'v Value, key: &str) -> Vec<&'v Value> {
    rows.as_array().unwrap().iter().map(|row| &row[key]).collect()
}

#[test]
fn class_lookup_has_three_answers() {
    let mut session = Session::demo();
    let mut lookup = |name| session.json("iiq_class_lookup", json!({ "class_fqn": name }));
    let nested = lookup("sailpoint.object.ProvisioningPlan.AccountRequest");
    assert_eq!(nested["verdict"], "confirmed");
    assert_eq!(nested["result"]["superclass"], "sailpoint.object.ProvisioningPlan.AbstractRequest");
    assert!(column(&nested["result"]["methods"], "name").contains(&&json!("setOperation")));

    let missing = lookup("sailpoint.api.Identity");
    assert_eq!(missing["verdict"], "refuted");
    assert_eq!(missing["result"]["suggestions"][0], "sailpoint.object.Identity");
    assert_eq!(lookup("javax.servlet.http.HttpSession")["verdict"], "unverifiable");
    assert_eq!(lookup(" ")["error"]["argument"], "class_fqn");
}

#[test]
fn a_large_class_comes_in_pages() {
    let mut session = Session::demo();
    let mut page = |offset| {
        session.json("iiq_class_lookup", json!({ "class_fqn": "java.awt.Component", "offset": offset }))
    };
    let (first, second) = (page(0), page(220));
    assert!(column(&first["limits"], "name").contains(&&json!("truncated")));
    assert!(first.to_string().len() < 8_000);
    assert!(first["result"]["member_names"].as_str().unwrap().contains(" getAlignmentX "));
    assert!(!column(&second["limits"], "name").contains(&&json!("truncated")));
    assert!(column(&second["result"]["fields"], "name").contains(&&json!("TOP_ALIGNMENT")));
}

#[test]
fn method_signature_covers_the_hierarchy_and_keeps_bridges_apart() {
    let mut session = Session::demo();
    let mut ask = |class, name| {
        session.json("iiq_method_signature", json!({ "class_fqn": class, "method_name": name }))
    };
    let inherited = ask("sailpoint.api.SailPointContext", "getObjectByName");
    let overload = &inherited["result"]["overloads"][0];
    assert_eq!((&inherited["verdict"], &overload["inherited"]), (&json!("confirmed"), &json!(true)));
    assert_eq!(overload["parameters"], json!(["java.lang.Class<T>", "java.lang.String"]));
    assert_eq!(overload["parameter_names"].as_array().unwrap().len(), 2);
    assert!(overload["summary"].is_string());

    let bridged = ask("sailpoint.object.ApprovalSet", "clone");
    assert_eq!(column(&bridged["result"]["overloads"], "return_type"), ["sailpoint.object.ApprovalSet"]);
    assert!(!bridged["result"]["compiler_artifacts"].as_array().unwrap().is_empty());

    let invented = ask("sailpoint.object.Identity", "getEmailAddress");
    assert_eq!(
        (&invented["verdict"], &invented["result"]["suggestions"][0]),
        (&json!("refuted"), &json!("getEmail"))
    );
}

#[test]
fn javadoc_alone_never_refutes() {
    let mut session = Session::with_javadoc_alone();
    let mut verdict = |name| {
        let arguments = json!({ "class_fqn": "sailpoint.object.Identity", "method_name": name });
        session.json("iiq_method_signature", arguments)["verdict"].clone()
    };
    assert_eq!([verdict("getEmail"), verdict("getEmailAddress")], ["confirmed", "unverifiable"]);
    assert_eq!(
        session.json("iiq_class_lookup", json!({ "class_fqn": "sailpoint.object.Nope" }))["verdict"],
        "unverifiable"
    );
}

#[test]
fn implementations_are_found_limited_or_unproven() {
    let mut session = Session::demo();
    let mut ask = |arguments| session.json("iiq_implementations_of", arguments);
    let all = ask(json!({ "interface_fqn": "sailpoint.object.Certifiable" }));
    assert_eq!(all["verdict"], "confirmed");
    assert!(all["result"]["implementations"].as_array().unwrap().contains(&json!("sailpoint.object.Bundle")));
    let cut = ask(json!({ "interface_fqn": "sailpoint.object.Certifiable", "limit": 1 }));
    assert_eq!(cut["result"]["implementations"].as_array().unwrap().len(), 1);
    assert!(column(&cut["limits"], "name").contains(&&json!("truncated")));
    let none = ask(json!({ "interface_fqn": "sailpoint.object.Certifiable", "package_prefix": "sail" }));
    assert_eq!(none["verdict"], "unverifiable");
    assert_eq!(ask(json!({ "interface_fqn": "sailpoint.object.Imaginary" }))["verdict"], "refuted");
}

#[test]
fn search_finds_classes_methods_and_typos() {
    let mut session = Session::demo();
    let mut search = |keyword| session.json("iiq_search_api", json!({ "keyword": keyword }));
    assert_eq!(
        search("identity")["result"]["matches"][0],
        json!({ "fqn": "sailpoint.object.Identity", "match_kind": "exact" })
    );
    assert_eq!(
        search("Idnetity")["result"]["matches"][0],
        json!({ "fqn": "sailpoint.object.Identity", "match_kind": "fuzzy" })
    );
    assert_eq!(search("flushIter")["result"]["methods"][0]["class_fqn"], "sailpoint.tools.Util");
    let nothing = search("qqqqzzzz");
    assert_eq!((&nothing["verdict"], &nothing["result"]["matches"]), (&json!("confirmed"), &json!([])));
}

#[test]
fn class_references_answer_in_order_with_the_worst_verdict() {
    let mut session = Session::demo();
    let mut ask =
        |names: &[&str]| session.json("iiq_verify_class_references", json!({ "class_refs": names }));
    let names = ["sailpoint.tools.Util", "oracle.jdbc.OracleDriver", "sailpoint.object.Imaginary"];
    assert_eq!(
        [1, 2, 3].map(|count| ask(&names[..count])["verdict"].clone()),
        ["confirmed", "unverifiable", "refuted"]
    );
    assert_eq!(
        column(&ask(&names)["result"]["references"], "status"),
        ["resolved", "uninspectable", "missing"]
    );
    assert_eq!(ask(&[])["error"]["argument"], "class_refs");
}
