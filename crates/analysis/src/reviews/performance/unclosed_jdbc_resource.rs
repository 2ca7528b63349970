//! A JDBC connection or statement that is not closed on every path.

use crate::reviews::code::{Call, Leak};
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("unclosed-jdbc-resource", Ruleset::Performance, Severity::Medium, check);

const ADVICE: &str = "close it in a `finally` block; BeanShell has no try-with-resources";
const MAKES_STATEMENT: &[&str] = &["prepareStatement", "createStatement", "prepareCall"];

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for opening in code.calls(&["getConnection"]).filter(|call| opens_connection(code, call)) {
        if let Some(leak) = code.leak_of(&opening) {
            out.add(opening.name.span, format!("this connection {}", leak.clause()), ADVICE);
        }
    }
    // Closing a statement closes its results, and the script's own connection takes its statements along.
    let statements: Vec<(Call<'_>, Leak)> = code
        .calls(MAKES_STATEMENT)
        .filter(|call| {
            call.receiver
                .is_some_and(|it| !code.source_calls(it).any(|source| opens_connection(code, &source)))
        })
        .filter_map(|call| Some((call, code.leak_of(&call)?)))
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

fn opens_connection(code: &Code<'_>, call: &Call<'_>) -> bool {
    let sources = ["java.sql.DriverManager", "sailpoint.tools.JdbcUtil", "javax.sql.DataSource"];
    call.is(&["getConnection"])
        && call.receiver.is_some_and(|it| sources.iter().any(|class| code.is_a(it, class)))
}
