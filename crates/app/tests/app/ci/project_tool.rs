//! `iiq_check_project`.

use serde_json::json;

use super::rule;
use crate::harness::{Session, demo, folder, program};

#[test]
fn pages_hold_every_finding_within_the_budget() {
    let faults = "\"a\".lenght();\n".repeat(300);
    let project = folder(&[
        ("dev.target.properties", ""),
        ("config/A.xml", &rule("A", &faults)),
        ("config/B.xml", &rule("B", "return 1;")),
        ("config/MailTemplate.xml", &rule("Mail", "")),
    ]);
    let mut session = Session::start(program(&project).args(["serve", "--iiq"]).arg(demo().join("install")));
    let (mut offset, mut lines) = (json!(0), Vec::new());
    while !offset.is_null() {
        let answer = session.json("iiq_check_project", json!({ "offset": offset, "code": "unknown-method" }));
        let findings = answer["result"]["findings"].as_array().unwrap();
        assert!(answer.to_string().len() < 40_000 && findings.len() < 300);
        assert_eq!((&answer["verdict"], &findings[0]["path"]), (&json!("refuted"), &json!("config/A.xml")));
        assert!(answer["warnings"].to_string().contains("config/MailTemplate.xml"));
        lines.extend(findings.iter().map(|finding| finding["line"].as_u64().unwrap()));
        offset = answer["result"]["next_offset"].clone();
    }
    assert_eq!(lines, Vec::from_iter(3..303));
    assert_eq!(session.json("iiq_check_project", json!({ "path": "config/B.xml" }))["verdict"], "confirmed");
    let dropped = session.json("iiq_check_project", json!({ "path": "nowhere" }));
    assert_eq!(dropped["error"]["argument"], "path");
}
