//! Output that bypasses the log.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("console-output", Ruleset::BestPractices, Severity::Low, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let traces = code.calls(&["printStackTrace"]).filter(|call| call.args.is_empty());
    out.add_once(
        code.console_calls().chain(traces).map(|call| call.name.span),
        "this prints to the server's console, where it has no level and cannot be turned off",
        "use `log.debug(message)`, or `log.error(message, e)` for an exception",
    );
}
