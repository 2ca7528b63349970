//! A JDBC connection or statement that is not closed on every path.

use beanshell::Call;

use crate::checks::{Check, Findings, Hook};
use crate::context::{Leak, ScriptContext};
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("unclosed-jdbc-resource", Ruleset::Performance, Severity::Medium)
        .flagged_as("unclosed_jdbc_resource")
        .on(&[Hook::Script(check)]);

const ADVICE: &str = "close it in a `finally` block; BeanShell has no try-with-resources";
const MAKES_STATEMENT: &[&str] = &["prepareStatement", "createStatement", "prepareCall"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for opening in cx.calls(&["getConnection"]).filter(|call| opens_connection(cx, call)) {
        if let Some(leak) = cx.leak_of(&opening) {
            out.add(opening.name.span, format!("this connection {}", leak.clause()), ADVICE);
        }
    }
    // Closing a statement closes its results, and the script's own connection takes its statements along.
    let statements: Vec<(Call<'_>, Leak)> = cx
        .calls(MAKES_STATEMENT)
        .filter(|call| {
            call.receiver.is_some_and(|it| !cx.source_calls(it).any(|source| opens_connection(cx, &source)))
        })
        .filter_map(|call| Some((call, cx.leak_of(&call)?)))
        .collect();
    for leak in [Leak::NeverClosed, Leak::NotInFinally] {
        let places = statements.iter().filter(|(_, own)| *own == leak).map(|(call, _)| call.name.span);
        out.add_once(
            places,
            &format!("this statement {}, on a connection that lives on", leak.clause()),
            ADVICE,
        );
    }
}

fn opens_connection(cx: &ScriptContext<'_>, call: &Call<'_>) -> bool {
    let sources = ["java.sql.DriverManager", "sailpoint.tools.JdbcUtil", "javax.sql.DataSource"];
    call.is(&["getConnection"])
        && call.receiver.is_some_and(|it| sources.iter().any(|class| cx.is_a(it, class)))
}
