//! The analysis against scripts whose fate under the real interpreter is on record.

use std::collections::BTreeSet;
use std::fs;

use analysis::analyze;
use deployment::{BareScript, Document};
use serde::Deserialize;
use syntax::Verdict;

use crate::demo;

#[derive(Deserialize)]
struct Case {
    id: String,
    source: String,
    prelude: Option<String>,
    parses_in_eval: bool,
    eval: String,
}

/// An import of a missing class is refuted even while nothing uses it.
const UNUSED_BAD_IMPORTS: [&str; 4] = ["imp20", "imp59", "imp71", "imp81"];
/// The faulty code is never reached.
const UNREACHED_FAULTS: [&str; 5] = ["fn18", "imp49", "imp51", "ret30", "semi28"];

fn cases() -> Vec<Case> {
    let path = demo::repository().join("crates/syntax/tests/syntax/beanshell/cases.jsonl");
    let text = fs::read_to_string(path).unwrap();
    let all = text.lines().map(|line| serde_json::from_str::<Case>(line).unwrap());
    // The others call a Java fixture, or fail on syntax alone.
    all.filter(|case| case.parses_in_eval && !case.source.contains("Oracle")).collect()
}

fn verdict(case: &Case, rule_type: Option<&str>) -> Verdict {
    let document = match &case.prelude {
        None => Document::script(
            &case.source,
            BareScript { rule_type: rule_type.map(str::to_owned), ..BareScript::default() },
        ),
        Some(prelude) => Document::new(
            "",
            format!(
                r#"<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd"><sailpoint>
            <Rule name="Prelude"><Source><![CDATA[{prelude}]]></Source></Rule>
            <Rule name="Case"><ReferencedRules><Reference class="sailpoint.object.Rule" name="Prelude"/></ReferencedRules>
            <Source><![CDATA[{}]]></Source></Rule></sailpoint>"#,
                case.source
            ),
        ),
    };
    analyze(demo::snapshot(), &document).verdict()
}

#[test]
fn what_works_is_not_refuted() {
    let cases = cases();
    let refuted = cases.iter().filter(|case| case.eval == "ok" && verdict(case, None) == Verdict::Refuted);
    let expected: BTreeSet<&str> = UNUSED_BAD_IMPORTS.into_iter().chain(UNREACHED_FAULTS).collect();
    assert_eq!(refuted.map(|case| case.id.as_str()).collect::<BTreeSet<_>>(), expected);
}

/// `differential.py --record` made these, from random patterns and from slips in scripts that use only the JDK.
#[test]
fn recorded_slips_and_patterns_get_the_verdicts_of_the_interpreter() {
    #[derive(Deserialize)]
    struct Outcome {
        source: String,
        outcome: String,
    }
    // The least share of the failures that is refuted, and the greatest that is confirmed.
    for (record, least_percent, most_percent) in
        [(include_str!("recorded/slips.jsonl"), 95, 2), (include_str!("recorded/patterns.jsonl"), 90, 0)]
    {
        let (mut failing, mut refuted, mut confirmed) = (0, 0, 0);
        for Outcome { source, outcome } in record.lines().map(|line| serde_json::from_str(line).unwrap()) {
            let position = BareScript { rule_type: Some("Correlation".into()), ..BareScript::default() };
            let verdict = analyze(demo::snapshot(), &Document::script(&source, position)).verdict();
            let is_refuted = verdict == Verdict::Refuted;
            assert!(outcome != "runs" || !is_refuted, "this runs:\n{source}");
            failing += usize::from(outcome == "fails");
            refuted += usize::from(outcome == "fails" && is_refuted);
            confirmed += usize::from(outcome == "fails" && verdict == Verdict::Confirmed);
        }
        assert!(confirmed * 100 <= failing * most_percent, "{confirmed} of {failing} are confirmed");
        assert!(
            failing > 100 && refuted * 100 >= failing * least_percent,
            "{refuted} of {failing} are refuted"
        );
    }
}

#[test]
fn what_fails_is_not_confirmed() {
    let is_confirmed_failure =
        |case: &Case| case.eval == "error" && verdict(case, Some("Correlation")) == Verdict::Confirmed;
    let confirmed: Vec<_> =
        cases().into_iter().filter(is_confirmed_failure).map(|case| case.source).collect();
    assert!(confirmed.is_empty(), "these fail:\n{}", confirmed.join("\n"));
}
