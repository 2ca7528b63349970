//! The reference tools, through MCP.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Session, assert_has, demo, folder, program};

#[test]
fn api_shows_packages_classes_and_members() {
    let mut session = Session::demo();
    let mut api = |name: Value| session.pages("get_iiq_api", json!({ "name": name })).concat();
    assert_has(&api(Value::Null), &["`sailpoint.object`", "`java.util`"]);
    assert_has(&api(json!("SAILPOINT.object")), &["# Package `sailpoint.object`", "`Rule.Type`"]);
    assert_has(
        &api(json!("identity")),
        &[
            "# `sailpoint.object.Identity`",
            "could also mean `java.security.Identity`",
            "identityiq.jar",
            "- `Identity getManager()` Returns the manager",
            "From `sailpoint.object.SailPointObject`",
        ],
    );
    for name in ["Link#GETATTRIBUTE", "Link.getAttribute(String)", "sailpoint.object.link#getAttribute"] {
        assert_has(
            &api(json!(name)),
            &["java.lang.Object getAttribute(java.lang.String name)", "last aggregated"],
        );
    }
    assert_has(&api(json!("Link#getName")), &["Declared in `sailpoint.object.SailPointObject`"]);
    assert_has(&api(json!("Identitizer")), &["# `sailpoint.api.Identitizer`", "## Methods"]);
    assert_has(&api(json!("String#isBlank")), &["Since Java 11"]);
}

#[test]
fn a_large_class_starts_with_the_names_of_its_members() {
    let pages = Session::demo().pages("get_iiq_api", json!({ "name": "sailpoint.object.Identity" }));
    assert_has(&pages[0], &[" getManager ", "`Identity#member`", "The whole text starts on page 2."]);
}

#[test]
fn api_offers_candidates_and_near_names() {
    let mut session = Session::demo();
    let mut api = |name: &str| session.text("get_iiq_api", json!({ "name": name }));
    assert_has(&api("Operation"), &["ambiguous", "`sailpoint.object.ProvisioningPlan.Operation`"]);
    assert_has(&api("Idenity"), &["has no class", "`sailpoint.object.Identity`"]);
    assert_has(&api("sailpoint.objcet"), &["`sailpoint.object`"]);
    assert_has(&api("Identity#getManger"), &["no public or protected member", "`getManager`"]);
    assert_has(&api("a`b\n# c"), &["``"]);
    assert_has(&api(&"é".repeat(1000)), &["Error: `name` is over the limit"]);
}

#[test]
fn dtd_shows_an_element_in_full() {
    let mut session = Session::demo();
    let mut dtd = |element: Value| session.text("get_iiq_dtd", json!({ "element": element }));
    assert_has(&dtd(Value::Null), &[" elements.", "`Workflow`"]);
    assert_has(
        &dtd(json!("<rule>")),
        &["# Element `Rule`", "`Source`", "`Correlation`", "`sailpoint`", "<Rule/>"],
    );
    assert_has(&dtd(json!("Workflw")), &["no element", "`Workflow`"]);
}

#[test]
fn examples_are_found_by_type_kind_and_name() {
    let mut session = Session::demo();
    let mut examples = |key: &str| session.text("get_iiq_examples", json!({ "key": key }));
    assert_has(&examples(""), &["`Workflow` (", "`Correlation` (", "`ScoreConfig` (", "`EmailTemplate` ("]);
    let of_type = examples("correlation");
    assert_has(&of_type, &["`examplerules.xml:", "Gate: **confirmed**", "```xml\n<Rule"]);
    let name = of_type.split("## `Rule/").nth(1).unwrap().split('`').next().unwrap();
    assert_has(&examples(&name.to_uppercase()), &[&format!("# Example `{name}`")]);
    assert_has(&examples("email templates"), &["- `EmailTemplate/"]);
    assert_has(
        &examples("reports"),
        &["# Examples of `LiveReport`", "<ReportColumnConfig", "Gate: **confirmed**"],
    );
    assert_has(&examples("tasks"), &["<TaskDefinition name=\"Run Rule\""]);
    assert!(!examples("").contains("`Identity` ("), "people are no examples");
    assert_has(&examples("Workflow"), &["- `Workflow/", "`type/Workflow`"]);
    assert_has(&examples("type/Workflow"), &["# Examples of `Workflow` rules"]);
    assert_has(&examples("Corelation"), &["Nearest: `Correlation`"]);
}

#[test]
fn a_long_faulty_example_is_paged_and_called_refuted() {
    let filler: String = (0..3000).map(|line| format!("// ``` line {line} of the filler\n")).collect();
    let rules = format!(
        "<sailpoint>\n\n<Rule name='Long *one*'><Source>\nint x = ;\n{filler}</Source></Rule></sailpoint>"
    );
    let install =
        folder(&[("WEB-INF/config/examplerules.xml", &rules), ("WEB-INF/config/init.xml", "<sailpoint/>")]);
    let mut session = Session::start(program(&install).args(["serve", "--iiq", "."]));
    let pages = session.pages("get_iiq_examples", json!({ "key": "long *ONE*" }));
    let count = pages.len();
    assert_has(
        &pages[0],
        &["`Long *one*`", "`examplerules.xml:3`", "Gate: **refuted**", "- line 4,", "`page` 2"],
    );
    assert_has(&pages[count - 1], &[&format!("Page {count} of {count}, the last.")]);
    for page in &pages {
        assert!(page.matches("````").count() == 2, "{page}");
    }
    assert_eq!(pages.concat().matches("of the filler").count(), 3000);
    let past_the_end = session.text("get_iiq_examples", json!({ "key": "long *ONE*", "page": count + 1 }));
    assert_has(&past_the_end, &[&format!("Error: `page` must be from 1 to {count}")]);
}

#[test]
fn a_missing_source_gets_its_setting() {
    let empty = folder(&[]);
    let mut session = Session::start(program(&empty).arg("serve"));
    assert_has(&session.text("get_iiq_dtd", json!({})), &["no sailpoint.dtd", "--dtd"]);
    assert_has(&session.text("get_iiq_examples", json!({})), &["no install", "--iiq"]);
    assert_has(
        &session.text("get_iiq_api", json!({ "name": "SailPointContext" })),
        &["was not found", "--iiq"],
    );
    assert_has(&session.text("get_iiq_patterns", json!({ "topic": "locking" })), &["Gate: **unverifiable**"]);
}

#[test]
fn every_bundled_pattern_is_confirmed_or_needs_an_absent_library() {
    let pages = Session::demo().pages("get_iiq_patterns", json!({}));
    assert_has(&pages[0], &["- `locking`: Locking an identity", "This is an index"]);
    let all = pages[1..].concat();
    let withheld: Vec<_> = all.lines().filter(|line| line.starts_with("- `")).collect();
    assert!(
        !withheld.is_empty() && withheld.iter().all(|line| line.starts_with("- `iiqcommon-")),
        "{withheld:#?}"
    );
    assert!(all.matches("Gate: **confirmed**").count() >= 25);
    assert!(!all.contains("unverifiable") && !all.contains("import com.identityworksllc"), "{all}");
}

#[test]
fn a_teams_patterns_pass_the_same_gate() {
    let team = folder(&[
        ("patterns/ours.md", "# House style\n\n```java type=Correlation\nreturn account.getIdentity();\n"),
        ("patterns/invented.md", "```java\ncontext.fetchEverything();\n```\n"),
        ("patterns/moved.md", "```java\nreturn 1;\n```\nSource: `sailpoint.object.Identity#getShoeSize`\n"),
        ("patterns/query.md", "```sql\nselect i.id from spt_identity i where nobody.id = 1\n```\n"),
        ("patterns/prose.md", "Be kind."),
        ("patterns/Locking.MD", "We never lock."),
    ]);
    let mut session = Session::start(program(demo()).arg("serve").env("IIQ_NOTES", team.path()));
    let mut patterns = |topic: &str| session.text("get_iiq_patterns", json!({ "topic": topic }));
    assert_has(&patterns("STYLE house"), &["## House style (`ours`)", "```\n\nGate: **confirmed**"]);
    assert_has(&patterns("prose"), &["Be kind.", "Gate: **unverifiable**"]);
    for topic in ["invented", "moved", "query"] {
        let answer = patterns(topic);
        assert!(answer.contains("## Withheld") && !answer.contains("```"), "{answer}");
    }
    assert!(!patterns("locking").contains("lockIdentity"));
    assert_has(&patterns("decachng"), &["Nearest: `decaching`"]);
    fs::write(team.path().join("patterns/invented.md"), "```java\ncontext.decache();\n```\n").unwrap();
    assert_has(&patterns("invented"), &["Gate: **confirmed**"]);
}
