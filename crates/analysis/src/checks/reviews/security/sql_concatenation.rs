//! SQL with a value pasted into it.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};
use crate::sites::RUN_SQL;

pub(super) const CHECK: Check =
    Check::review("sql-concatenation", Ruleset::Security, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    // `execute` is too common a name to trust on a receiver of unknown class.
    let runs = cx.calls(RUN_SQL).filter(|call| {
        call.receiver.is_some_and(|it| !call.is(&["execute"]) || cx.is_a(it, "java.sql.Statement"))
    });
    let pasted = runs.filter(|call| call.args.first().is_some_and(|&sql| cx.pastes_value(sql)));
    for call in pasted {
        out.add(
            call.name.span,
            "a value is pasted into this SQL: a quote in it breaks the statement, or rewrites it",
            "write `?` in its place, and bind it on a `PreparedStatement`",
        );
    }
}
