//! The three review tools, the gate's annex, the team's overrides, and secrets in `check`'s output.

use serde_json::{Value, json};

use crate::harness::{Session, folder, program, run};

const TOOLS: [(&str, &str, &str); 3] = [
    ("iiq_best_practices", "best_practices", "string-identity"),
    ("iiq_security_review", "security", "dynamic-eval"),
    ("iiq_performance_review", "performance", "unbounded-get-objects"),
];
const SOURCE: &str =
    "if (mode == \"all\")\n  eval(formula);\ncontext.getObjects(sailpoint.object.Identity.class);";

fn codes(annex: &Value) -> Vec<&str> {
    annex["findings"].as_array().unwrap().iter().map(|finding| finding["code"].as_str().unwrap()).collect()
}

#[test]
fn inline_source_needs_no_grounding() {
    let empty = folder(&[]);
    let mut session = Session::start(program(&empty).arg("serve"));
    for (line, (tool, ruleset, code)) in (1..).zip(TOOLS) {
        let answer = session.json(tool, json!({ "source": SOURCE }));
        let (result, finding) = (&answer["result"], &answer["result"]["findings"][0]);
        assert_eq!(
            (&answer["verdict"], &result["score"], codes(result)),
            (&json!("advisory"), &json!(75), vec![code])
        );
        assert_eq!((&finding["severity"], &finding["line"]), (&json!("high"), &json!(line)));
        assert!(finding["message"].is_string() && finding["suggestion"].is_string());
        assert_eq!(
            (&result["provenance"]["ruleset"], &result["provenance"]["source"]),
            (&json!(ruleset), &json!("bundled"))
        );

        let clean = session.json(tool, json!({ "source": "return 1;" }));
        assert_eq!((&clean["verdict"], &clean["result"]["score"]), (&json!("advisory"), &json!(100)));
        for nothing in [json!({}), json!({ "artifact_type": "Rule", "name": "Sweep" })] {
            let answer = session.json(tool, nothing);
            assert_eq!((&answer["verdict"], &answer["error"]), (&json!("unverifiable"), &Value::Null));
        }
    }
}

#[test]
fn an_exported_rule_is_reviewed_at_its_lines_in_the_file() {
    let export = format!(
        "<sailpoint>\n<Rule name='Other'/>\n<Rule name='Sweep'><Source>{SOURCE}</Source></Rule></sailpoint>"
    );
    let files = folder(&[("export.xml", &export)]);
    let mut session = Session::start(program(&files).args(["serve", "--export", "export.xml"]));
    for (line, (tool, _, code)) in (3..).zip(TOOLS) {
        let answer = session.json(tool, json!({ "artifact_type": "Rule", "name": "Sweep" }));
        assert_eq!((&answer["verdict"], codes(&answer["result"])), (&json!("advisory"), vec![code]));
        assert_eq!(answer["result"]["findings"][0]["line"], line);
    }
    let missed = session.json("iiq_best_practices", json!({ "name": "Swep" }));
    assert_eq!(
        (&missed["verdict"], &missed["result"]["suggestions"]),
        (&json!("unverifiable"), &json!(["Sweep"]))
    );
    let both = session.json("iiq_best_practices", json!({ "name": "Sweep", "source": "1;" }));
    assert_eq!(both["error"]["argument"], "name");
}

#[test]
fn a_script_that_does_not_parse_has_no_score() {
    let answer = Session::demo().json("iiq_security_review", json!({ "source": "eval(x" }));
    assert_eq!(
        (&answer["result"]["score"], &answer["limits"][0]["name"]),
        (&Value::Null, &json!("not_reviewed"))
    );
}

#[test]
fn the_gate_groups_reviews_and_is_not_moved_by_them() {
    let rule = "<!DOCTYPE Rule PUBLIC \"sailpoint.dtd\" \"sailpoint.dtd\">\n<Rule name=\"Sweep\" language=\"beanshell\"><Source>\
        String password = \"tr0mbone\"; if (context.getUserName() == \"a\") System.out.println(context.getObjects(sailpoint.object.Identity.class));</Source></Rule>";
    let answer = Session::demo().json("iiq_verify_rule_artifact", json!({ "rule_xml": rule }));
    let found = TOOLS.map(|(_, ruleset, _)| codes(&answer["result"]["reviews"][ruleset]));
    assert_eq!(found, [["string-identity"], ["literal-secret"], ["unbounded-get-objects"]]);
    assert_eq!(answer["verdict"], "confirmed");
    assert!(!answer.to_string().contains("tr0mbone"));
}

#[test]
fn overrides_beside_the_settings_apply_and_are_named() {
    let overrides = "[checks]\nstring-identity = 'off'\n\
        [[banned]]\nclass = 'sailpoint.api.SailPointContext'\nmethod = 'getObjects'\nreason = 'search instead'\nseverity = 'low'";
    let files = folder(&[("iiq-ground.toml", ""), ("iiq-ground.reviews.toml", overrides)]);
    let answer =
        Session::start(program(&files).arg("serve")).json("iiq_best_practices", json!({ "source": SOURCE }));
    let result = &answer["result"];
    assert_eq!((codes(result), &result["score"]), (vec!["banned-api"], &json!(97)));
    assert_eq!(result["findings"][0]["suggestion"], "search instead");
    assert_eq!(result["provenance"]["overridden"], json!({ "string-identity": "off" }));
    assert!(result["provenance"]["override_files"][0].as_str().unwrap().ends_with("iiq-ground.reviews.toml"));
}

#[test]
fn an_optional_review_counts_only_once_it_is_turned_on() {
    let review = |overrides| {
        let files = folder(&[("iiq-ground.toml", ""), ("iiq-ground.reviews.toml", overrides)]);
        let source = json!({ "source": "System.out.println(1);" });
        let answer = Session::start(program(&files).arg("serve")).json("iiq_best_practices", source);
        let off = answer["result"]["provenance"]["off"].as_array().unwrap();
        (answer["result"]["score"].clone(), off.contains(&json!("console-output")))
    };
    assert_eq!(review(""), (json!(100), true));
    assert_eq!(review("[checks]\nconsole-output = 'low'"), (json!(97), false));
}

#[test]
fn bad_overrides_are_refused() {
    let files = folder(&[
        ("iiq-ground.toml", "reviews = 'team.toml'"),
        ("team.toml", "[checks]\nx = 'off'"),
        ("a.bsh", "1;"),
    ]);
    run(program(&files).args(["check", "a.bsh"])).assert_refused("team.toml:2: `x` is not a review check");
    run(program(&files).args(["check", "a.bsh", "--reviews", "gone.toml"]))
        .assert_refused("gone.toml does not exist");
}

#[test]
fn check_prints_no_secret_under_any_finding() {
    let files = folder(&[
        ("broken.bsh", "String password = \"tr0mbone\" + ;"),
        ("far.bsh", "String word = \"tr0mböne\"; word.trim();\nlog.debug(1);\nuser.setPassword(word);"),
        ("broken.xml", "<Custom><entry key=\"password\" value=\"tr0mbone\" value=\"\"/></Custom>"),
    ]);
    let output = run(program(&files).args(["check", "broken.bsh", "far.bsh", "broken.xml"])).stdout;
    assert!(!output.contains("tr0mb") && output.matches("\"********\"").count() == 4, "{output}");
}
