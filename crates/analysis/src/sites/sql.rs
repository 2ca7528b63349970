//! The SQL that a script runs. Only text that is run is whole: elsewhere a later `+=` may bring what it lacks.

use beanshell::Code;
use syntax::Span;
use syntax::source_map::Mapped;

/// The methods of JDBC and Hibernate whose first argument is SQL.
pub(crate) const RUN_SQL: &[&str] = &[
    "addBatch",
    "createNativeQuery",
    "createSQLQuery",
    "execute",
    "executeQuery",
    "executeUpdate",
    "prepareCall",
    "prepareStatement",
];

/// What makes `context.search` read its text as SQL and not HQL.
const SQL_PREFIX: &str = "sql:";

pub(super) fn statements(code: &Code<'_>) -> Vec<Mapped> {
    let mut statements = Vec::new();
    for call in code.calls(RUN_SQL).chain(code.calls(&["search"])).filter(|call| call.receiver.is_some()) {
        let prefix = if call.is(&["search"]) { SQL_PREFIX } else { "" };
        let texts = call.args.first().into_iter().flat_map(|&query| code.texts(query));
        let whole =
            texts.filter_map(|text| code.render(&text, stand_in)).filter(|it| it.text.starts_with(prefix));
        statements.extend(whole.map(|it| it.slice(Span::new(prefix.len(), it.text.len()))));
    }
    statements
}

/// None where something other than a value is pasted in, since that may be any clause.
pub(crate) fn stand_in(before: &str) -> Option<&'static str> {
    if before.matches('\'').count() % 2 == 1 {
        return Some("x");
    }
    before.trim_end().ends_with(['=', '<', '>']).then_some(" ? ")
}
