//! The formats for CI services.

use serde_json::json;

use super::{FORMATS, check, rule, write};
use crate::harness::folder;

#[test]
fn sarif_places_a_finding_and_names_its_rule() {
    let project = folder(&[("my rules/é #1.xml", &rule("A", "\"é\".lenght();"))]);
    let checked = check(&project, &["--format", "sarif"]);
    let run = &checked.json()["runs"][0];
    let (result, rule) = (&run["results"][0], &run["tool"]["driver"]["rules"][0]);
    assert_eq!((checked.code, &result["level"], &rule["id"]), (1, &json!("error"), &json!("unknown-method")));
    assert_eq!(
        result["locations"][0]["physicalLocation"],
        json!({
            "artifactLocation": { "uri": "my%20rules/%C3%A9%20%231.xml" },
            "region": { "startLine": 3, "startColumn": 5, "endLine": 3, "endColumn": 11 },
        })
    );
}

#[test]
fn gitlab_fingerprints_are_unique_and_survive_a_move() {
    let twice = "\"a\".lenght();\n\"a\".lenght();";
    let project = folder(&[(".git/HEAD", ""), ("iiq/A.xml", &rule("A", twice))]);
    let issues = || check(project.path().join("iiq"), &["--format", "gitlab", "--show", "refuted"]).json();
    let before = issues();
    assert_eq!(before[0]["location"], json!({ "path": "iiq/A.xml", "lines": { "begin": 3, "end": 3 } }));
    assert_ne!(before[0]["fingerprint"], before[1]["fingerprint"]);
    write(&project, "iiq/A.xml", rule("A", &format!("\n\n  {twice}")));
    let after = issues();
    assert_eq!(after[1]["location"]["lines"]["begin"], 6);
    assert_eq!(after[1]["fingerprint"], before[1]["fingerprint"]);
}

#[test]
fn users_text_stays_text() {
    let reference = r#"<Reference class="sailpoint.object.Rule" name="&lt;b> 5%0A&#10;::stop [x](y) {0}"/>"#;
    let text =
        format!("{}\n<Rule name=\"A\"><ReferencedRules>{reference}</ReferencedRules></Rule>", super::DOCTYPE);
    let project = folder(&[("a,b&c.xml", &text)]);
    let github = check(&project, &["--format", "github"]).stdout;
    assert!(github.starts_with("::notice file=a%2Cb&c.xml,line=2,endLine=2,col="), "{github}");
    assert!(github.contains("5%250A") && github.lines().count() == 2, "{github}");

    let sarif = check(&project, &["--format", "sarif"]).json();
    let message = sarif["runs"][0]["results"][0]["message"]["text"].as_str().unwrap();
    assert!(message.contains(r"\[x\](y) {{0}}"), "{message}");

    let junit = check(&project, &["--format", "junit"]).stdout;
    let tree = syntax::xml::parse(&junit).unwrap();
    let case = tree.root().child("testsuite").unwrap().child("testcase").unwrap();
    assert_eq!(case.attribute("name"), Some("a,b&c.xml"));
    assert!(case.child("skipped").is_some() && case.child("system-out").unwrap().text().contains("<b> 5%"));
}

#[test]
fn junit_fails_the_refuted_files() {
    let project = folder(&[("A.xml", &rule("A", "\"a\".lenght();")), ("B.xml", &rule("B", "return 1;"))]);
    let junit = check(&project, &["--format", "junit"]).stdout;
    let tree = syntax::xml::parse(&junit).unwrap();
    let suite = tree.root().child("testsuite").unwrap();
    assert_eq!((suite.attribute("tests"), suite.attribute("failures")), (Some("2"), Some("1")));
    let failures: Vec<_> = suite.children().map(|case| Some(case.child("failure")?.text())).collect();
    assert!(failures[0].as_ref().unwrap().starts_with("A.xml:3:5: [unknown-method]"));
    assert_eq!(failures[1], None);
}

#[test]
fn no_format_repeats_a_secret() {
    let project = folder(&[("A.xml", &rule("A", "String password = \"Tr0ub4dor\"; password.lenght();"))]);
    for format in FORMATS {
        let checked = check(&project, &["--format", format]);
        assert!(checked.stdout.contains("literal-secret"), "{checked:?}");
        assert!(checked.code == 1 && !format!("{checked:?}").contains("Tr0ub4dor"), "{checked:?}");
    }
}
