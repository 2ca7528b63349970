//! A whole large table, loaded into a list.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("unbounded-get-objects", Ruleset::Performance, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for query in code.context_calls(&["getObjects"]) {
        if let Some(class) = code.large_class(&query).filter(|_| code.is_unrestricted(&query)) {
            out.add(
                query.name.span,
                format!("with no filter and no limit, this loads every {class} into memory at once"),
                "add a filter, or use `context.search` for the ids and load one object at a time",
            );
        }
    }
}
