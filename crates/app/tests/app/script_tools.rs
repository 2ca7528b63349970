//! The tools that take BeanShell, through MCP.

use serde_json::json;

use crate::harness::Session;

#[test]
fn syntax_errors_point_into_the_input() {
    let mut session = Session::ungrounded();
    let mut ask = |source| session.json("iiq_verify_beanshell", json!({ "source": source }));
    assert_eq!(ask("return undefined.anything()")["verdict"], "confirmed");
    assert_eq!(ask("return %%LIMIT%%;")["verdict"], "unverifiable");
    let refuted = ask("x = 1;\r\nList é = new ArrayList<>();");
    let error = &refuted["result"]["errors"][0];
    assert_eq!(
        json!([refuted["verdict"], error["kind"], error["line"], error["column"]]),
        json!(["refuted", "diamond", 2, 23])
    );
}

#[test]
fn facts_are_listed_by_line() {
    let mut session = Session::demo();
    let source = "import sailpoint.object.*;\nfor (name : names) {\n  context.search(Link.class, new QueryOptions());\n}";
    let answer = session.json("iiq_analyze_beanshell", json!({ "source": source }));
    let facts = &answer["result"]["facts"];
    assert_eq!(answer["verdict"], "confirmed");
    assert_eq!(
        facts["imports"],
        json!([{ "name": "sailpoint.object", "wildcard": true, "static": false, "line": 1 }])
    );
    assert_eq!(facts["loops"], json!([{ "kind": "for_each", "line": 2, "end_line": 4 }]));
    assert_eq!(
        json!([facts["calls"][1]["name"], facts["calls"][1]["receiver"]]),
        json!(["search", "context"])
    );
    let flags: Vec<_> = facts["robustness"].as_array().unwrap().iter().map(|flag| &flag["flag"]).collect();
    assert!(flags.contains(&&json!("search_in_loop")) && flags.contains(&&json!("no_exception_handling")));

    let broken = session.json("iiq_analyze_beanshell", json!({ "source": "if (" }));
    assert_eq!(broken["verdict"], "unverifiable");
    assert_eq!(broken["result"]["errors"][0]["line"], 1);
}

#[test]
fn scope_is_as_sure_as_the_rule_type_allows() {
    let mut session = Session::demo();
    let mut ask = |arguments| session.json("iiq_verify_beanshell_scope", arguments);
    let source = "return identity;";
    let closed = ask(json!({ "source": source, "rule_type": "Correlation" }));
    assert_eq!(
        (&closed["verdict"], &closed["result"]["undefined"][0]["name"]),
        (&json!("refuted"), &json!("identity"))
    );
    assert!(closed["result"]["considered_injected"].as_array().unwrap().contains(&json!("account")));
    assert_eq!(ask(json!({ "source": source }))["verdict"], "advisory");
    assert_eq!(ask(json!({ "source": source, "rule_type": "IdentityCreation" }))["verdict"], "confirmed");
    let declared =
        ask(json!({ "source": source, "rule_type": "Correlation", "declared_inputs": ["identity"] }));
    assert_eq!(
        (&declared["verdict"], declared["warnings"].as_array().unwrap().len()),
        (&json!("confirmed"), 1)
    );
    assert_eq!(ask(json!({ "source": "return (" }))["verdict"], "unverifiable");
    assert_eq!(
        ask(json!({ "source": source, "rule_type": "correlation" }))["error"]["argument"],
        "rule_type"
    );
}

#[test]
fn members_resolve_miss_or_cannot_be_typed() {
    let mut session = Session::demo();
    let mut ask = |source: &str| session.json("iiq_verify_beanshell_members", json!({ "source": source }));
    assert_eq!(ask("import sailpoint.object.Filter; return Filter.MatchMode.START;")["verdict"], "confirmed");
    let missed = ask("import sailpoint.object.Filter; return Filter.MatchMode.STARTS;");
    assert_eq!(missed["verdict"], "refuted");
    assert_eq!(missed["result"]["unresolved"][0]["valid_alternatives"][0], "START");
    assert_eq!(ask("return Imaginary.make();")["verdict"], "refuted");
    assert_eq!(ask("return identity.getName();")["verdict"], "unverifiable");
    assert_eq!(ask("return (")["verdict"], "unverifiable");
}

#[test]
fn the_quick_check_looks_at_syntax_and_imports_only() {
    let mut session = Session::demo();
    let mut verdict =
        |rule_xml: &str| session.json("iiq_verify_rule", json!({ "rule_xml": rule_xml }))["verdict"].clone();
    let rule = |source| format!("<Rule name='Draft'><Source>{source}</Source></Rule>");
    assert_eq!(verdict(&rule("import sailpoint.tools.Util; Util.invented();")), "confirmed");
    assert_eq!(verdict(&rule("import oracle.jdbc.OracleDriver;")), "unverifiable");
    for refuted in [&rule("import sailpoint.api.Identity;"), &rule("if ("), "<Rule", "<Custom/>"] {
        assert_eq!(verdict(refuted), "refuted", "{refuted}");
    }
}

#[test]
fn the_quick_check_and_the_gate_agree_on_a_rule_with_no_script() {
    let mut session = Session::demo();
    for inside in ["", "<Source/>", "<Source> </Source>"] {
        let rule = format!(
            "<!DOCTYPE Rule PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'><Rule name='Draft'>{inside}</Rule>"
        );
        for tool in ["iiq_verify_rule", "iiq_verify_rule_artifact"] {
            assert_eq!(
                session.json(tool, json!({ "rule_xml": rule }))["verdict"],
                "confirmed",
                "{tool} {inside}"
            );
        }
    }
}
