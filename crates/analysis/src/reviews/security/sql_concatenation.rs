//! SQL with a value pasted into it.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("sql-concatenation", Ruleset::Security, Severity::High, check);

const RUN_SQL: &[&str] =
    &["executeQuery", "executeUpdate", "execute", "addBatch", "prepareStatement", "prepareCall"];

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    // `execute` is too common a name to trust on a receiver of unknown class.
    let runs = code.calls(RUN_SQL).filter(|call| {
        call.receiver.is_some_and(|it| !call.is(&["execute"]) || code.is_a(it, "java.sql.Statement"))
    });
    let pasted = runs.filter(|call| call.args.first().is_some_and(|&sql| code.pastes_value(sql)));
    for call in pasted {
        out.add(
            call.name.span,
            "a value is pasted into this SQL: a quote in it breaks the statement, or rewrites it",
            "write `?` in its place, and bind it on a `PreparedStatement`",
        );
    }
}
