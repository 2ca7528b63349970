//! Cron expressions: verdicts, fixes and limits.

use fastrand::Rng;
use syntax::ParseError;
use syntax::apply_edits;
use syntax::cron::{MAX_EXPRESSION_BYTES, Quartz, Version};

use crate::corners;
use crate::splice::splice;

const CORNERS: &str = include_str!("corners.txt");

fn errors(text: &str, version: Version) -> Vec<ParseError> {
    Quartz { version, this_year: 2027 }.errors(text)
}

#[test]
fn verdicts_are_those_of_quartz() {
    for (text, accepted) in corners::read(CORNERS) {
        assert_eq!(Version::ALL.map(|version| errors(&text, version).is_empty()), accepted[..], "{text}");
    }
}

#[test]
fn each_field_gets_its_own_error() {
    let text = "0 61 2 ? JAN,FEV MON";
    let found = errors(text, Version::V2_3);
    assert_eq!(found.iter().map(|error| &text[error.span.range()]).collect::<Vec<_>>(), ["61", "FEV"]);
    assert_eq!(found[1].message, "The month is 1 to 12, or JAN to DEC.");
}

#[test]
fn fixes_keep_the_meaning() {
    let fixed = |text| Some(apply_edits(text, &errors(text, Version::V2_3)[0].fix.as_ref()?.edits));
    assert_eq!(fixed("30 2 * * *").unwrap(), "0 30 2 * * ?");
    assert_eq!(fixed("30 2 * * MON").unwrap(), "0 30 2 ? * MON");
    assert_eq!(fixed("0 30 2 * * MON").unwrap(), "0 30 2 ? * MON");
    assert_eq!(fixed("0 30 2 ? * ?").unwrap(), "0 30 2 * * ?");
    // Day 1 is Monday to Unix and Sunday to Quartz.
    assert_eq!(fixed("30 2 * * 1"), None);
}

#[test]
fn a_long_expression_is_not_read() {
    let text = format!("0 {}0 2 * * ?", "1,".repeat(MAX_EXPRESSION_BYTES));
    assert!(matches!(errors(&text, Version::V2_3)[..], [ParseError { past_limit: true, .. }]));
}

#[test]
fn any_text_gives_errors_inside_it_and_fixes_that_work() {
    let (corners, mut rng) = (corners::read(CORNERS), Rng::with_seed(232));
    for _ in 0..20_000 {
        let [into, from] = [(); 2].map(|()| &corners[rng.usize(..corners.len())].0);
        let (text, version) = (splice(&mut rng, into, from), Version::ALL[rng.usize(..2)]);
        for error in errors(&text, version) {
            assert!(text.get(error.span.range()).is_some(), "{error:?} in {text:?}");
            if let Some(fix) = &error.fix {
                assert!(!errors(&apply_edits(&text, &fix.edits), version).contains(&error), "{text:?}");
            }
        }
    }
}
