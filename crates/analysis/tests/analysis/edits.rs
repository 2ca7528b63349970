//! An analyzer follows edits to the files that a document depends on.

use std::fs;
use std::sync::Arc;

use analysis::{Analyzer, analyze};
use deployment::{Document, Grounding, Sources};

#[test]
fn a_caller_follows_edits_to_its_library_and_no_others() {
    let project = tempfile::tempdir().unwrap();
    let [library, other] = ["Library.xml", "Other.xml"].map(|name| project.path().join(name));
    let rule = |name, source| format!("<Rule name='{name}'><Source>{source}</Source></Rule>");
    fs::write(&library, rule("Library", "void first() {}")).unwrap();
    let grounding =
        Grounding::new(Sources { project: vec![project.path().to_owned()], ..Sources::default() });
    let mut analyzer = Arc::new(Analyzer::on(grounding.current()));
    let caller = "<Rule name='Caller' type='Correlation'><ReferencedRules>\
        <Reference class='sailpoint.object.Rule' name='Library'/></ReferencedRules>\
        <Source>first(); second();</Source></Rule>";
    let mut missing = || {
        analyzer = analyzer.following(grounding.refresh());
        let findings = analyze(&analyzer, &Document::new("", caller)).diagnostics;
        let unknown = findings.iter().filter(|finding| finding.code == "unknown-method");
        unknown.map(|finding| &caller[finding.span.range()]).collect::<Vec<_>>()
    };

    assert_eq!(missing(), ["second"]);
    fs::write(&other, rule("Other", "void second() {}")).unwrap();
    assert_eq!(missing(), ["second"]);
    grounding.set_buffer(&library, Some(rule("Library", "void second() {}")));
    assert_eq!(missing(), ["first"]);
    grounding.set_buffer(&library, None);
    assert_eq!(missing(), ["second"]);
}

#[test]
fn a_draft_changes_what_its_workflow_gives_it_and_leaves_the_saved_rule_alone() {
    let project = tempfile::tempdir().unwrap();
    let workflow = "<Workflow name='Flow'><Step name='Run' action='rule:Run'/></Workflow>";
    let rule = |set: &str| {
        format!(
            r#"<Rule name='Run'><Source>first.toString(); second.toString(); workflow.put("{set}", 1);</Source></Rule>"#
        )
    };
    fs::write(project.path().join("Flow.xml"), workflow).unwrap();
    fs::write(project.path().join("Run.xml"), rule("first")).unwrap();
    let analyzer = Analyzer::new(Sources { project: vec![project.path().to_owned()], ..Sources::default() });
    for (set, unset) in [("first", "second"), ("second", "first"), ("first", "second")] {
        let text = rule(set);
        let findings = analyze(&analyzer, &Document::new("", text.clone())).diagnostics;
        let undefined = findings.iter().filter(|finding| finding.code == "undefined-variable");
        assert_eq!(Vec::from_iter(undefined.map(|finding| &text[finding.span.range()])), [unset]);
    }
}
