//! A `LIKE '%…'` over one of the columns that hold an object's XML.

use beanshell::Part;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};
use crate::sites::RUN_SQL;

pub(super) const CHECK: Check =
    Check::review("xml-column-scan", Ruleset::Performance, Severity::High).on(&[Hook::Script(check)]);

const XML_COLUMNS: [&str; 4] = ["attributes", "preferences", "arguments", "xml"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for query in cx.calls(RUN_SQL).chain(cx.calls(&["search"])) {
        let Some(&text) = query.args.first() else { continue };
        let column = cx.parts(text).find_map(|part| match part {
            Part::Text(text, _) => scanned_column(&text.to_lowercase()),
            _ => None,
        });
        if let Some(column) = column {
            out.add(
                query.name.span,
                format!("a LIKE with a leading wildcard on `{column}` reads the XML of every row"),
                "make the attribute searchable in its ObjectConfig, and filter on that",
            );
        }
    }
}

fn scanned_column(sql: &str) -> Option<&'static str> {
    let words: Vec<&str> = sql.split_whitespace().collect();
    let scans = words.windows(3).filter(|words| words[1] == "like" && words[2].starts_with("'%"));
    let mut columns = scans.filter_map(|words| words[0].trim_end_matches(')').rsplit(['.', '(']).next());
    columns.find_map(|column| XML_COLUMNS.into_iter().find(|&xml| xml == column))
}
