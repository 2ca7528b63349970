//! A `LIKE '%…'` over one of the columns that hold an object's XML.

use crate::reviews::code::Part;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("xml-column-scan", Ruleset::Performance, Severity::High, check);

const XML_COLUMNS: [&str; 4] = ["attributes", "preferences", "arguments", "xml"];

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for query in code.calls(&["search", "executeQuery", "prepareStatement"]) {
        let Some(&text) = query.args.first() else { continue };
        let column = code.parts(text).into_iter().find_map(|part| match part {
            Part::Text(text) => scanned_column(&text.to_lowercase()),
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
