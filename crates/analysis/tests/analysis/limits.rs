//! Input past a limit is neither confirmed nor refuted for that, and the finding names the limit.

use std::fs;

use analysis::{Analysis, Analyzer, analyze};
use deployment::{BareScript, Document, Sources};
use syntax::Verdict;
use syntax::bsh::MAX_SCRIPT_BYTES;
use syntax::dtd::MAX_VIOLATIONS;

use crate::demo;

const DOCTYPE: &str = r#"<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">"#;

fn of_script(source: &str) -> Analysis<'static> {
    analyze(demo::snapshot(), &Document::script(source, BareScript::default()))
}

#[track_caller]
fn assert_says(analysis: &Analysis<'_>, words: &str) {
    let messages: Vec<_> = analysis.diagnostics.iter().map(|it| &it.message).take(5).collect();
    assert!(messages.iter().any(|message| message.contains(words)), "{messages:?}");
}

#[test]
fn a_script_that_is_too_long_is_unverifiable() {
    let analysis = of_script(&"a=1;".repeat(MAX_SCRIPT_BYTES / 4 + 1));
    assert_eq!(analysis.verdict(), Verdict::Unverifiable);
    assert_says(&analysis, "over the limit of 4 MiB");
}

#[test]
fn validation_stops_at_its_limit_and_says_so() {
    let text = format!("{DOCTYPE}<sailpoint>{}</sailpoint>", "<Rule x=''/>".repeat(2 * MAX_VIOLATIONS));
    let analysis = analyze(demo::snapshot(), &Document::new("", text));
    assert_eq!(
        analysis.diagnostics.iter().filter(|it| it.verdict == Verdict::Refuted).count(),
        MAX_VIOLATIONS
    );
    assert_says(&analysis, "validation stopped");
}

#[test]
fn a_call_with_too_many_overloads_is_unverifiable() {
    let with = |overloads: usize| of_script(&("void m(int a) {}".repeat(overloads) + "m();")).verdict();
    assert_eq!([with(64), with(65)], [Verdict::Refuted, Verdict::Unverifiable]);
}

#[test]
fn the_result_of_a_method_with_too_many_returns_refutes_nothing() {
    let with = |returns: usize| {
        let body: String = (1..returns).map(|it| format!("if (n == {it}) return \"a\";")).collect();
        of_script(&format!("m(int n) {{ {body} return \"b\"; }} m(1).intValue();")).verdict()
    };
    assert_eq!(with(256), Verdict::Refuted);
    assert_eq!(with(257), Verdict::Unverifiable);
}

#[test]
fn a_method_of_a_library_past_the_limit_is_unverifiable() {
    let with = |libraries: usize| {
        let library = |it| format!("<Rule name='{it}'><Source>void m{it}() {{}}</Source></Rule>");
        let reference = |it| format!("<Reference class='sailpoint.object.Rule' name='{it}'/>");
        let (rules, loaded): (String, String) =
            (1..=libraries).map(|it| (library(it), reference(it))).unzip();
        let text = format!(
            "{DOCTYPE}<sailpoint>{rules}<Rule name='R' type='Correlation'><ReferencedRules>{loaded}</ReferencedRules>\
             <Source>m{libraries}();</Source></Rule></sailpoint>"
        );
        analyze(demo::snapshot(), &Document::new("", text)).verdict()
    };
    assert_eq!([with(64), with(65)], [Verdict::Confirmed, Verdict::Unverifiable]);
}

#[test]
fn a_dtd_that_cannot_be_read_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let dtd = folder.path().join("saved.dtd");
    fs::write(&dtd, b"<!-- caf\xe9 --><!ELEMENT sailpoint EMPTY>").unwrap();
    let snapshot = Analyzer::new(Sources { dtd: Some(dtd), ..Sources::default() });
    let analysis = analyze(&snapshot, &Document::new("", format!("{DOCTYPE}<sailpoint/>")));
    assert_says(&analysis, "saved.dtd cannot be read: this character is not valid UTF-8");
}

#[test]
fn an_internal_fault_leaves_its_file_unread() {
    let analysis = Document::new("a.xml", "<Rule/>").despite_faults(|document| {
        assert!(document.text.is_empty(), "a planted fault");
        analyze(demo::snapshot(), document)
    });
    assert_eq!(analysis.verdict(), Verdict::Unverifiable);
    assert!(analysis.diagnostics[0].why_unread().unwrap().contains("internal fault"));
}
