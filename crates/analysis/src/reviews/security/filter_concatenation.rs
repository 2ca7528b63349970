//! A filter compiled from text with a value pasted into it.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("filter-concatenation", Ruleset::Security, Severity::Medium, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let compiled =
        code.calls_on("sailpoint.object.Filter", &["compile"]).chain(code.calls(&["setFilterString"]));
    for call in compiled.filter(|call| call.args.first().is_some_and(|&text| code.pastes_value(text))) {
        out.add(
            call.name.span,
            "a value is pasted into this filter: a quote or backslash in it breaks the filter, or widens it",
            "build it with `Filter.eq` and its kin; `getExpression()` gives the text if text is needed",
        );
    }
}
