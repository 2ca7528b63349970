//! The syntax of `java.text.MessageFormat`. An element's style, after its second comma, is not judged.

use std::ops::Range;

use super::{Cursor, Flaw, Placeholder, Takes};

const QUOTE_IT: &str = "number the arguments, as in `{0}`, and write `'{'` for a brace";

pub fn message_placeholders(pattern: &str) -> Result<Vec<Placeholder>, Flaw> {
    let (mut cursor, mut found) = (Cursor::new(pattern), Vec::new());
    while let Some(next) = cursor.next() {
        if next == '\'' {
            cursor.skip_past("'");
        } else if next == '{' {
            let start = cursor.at - 1;
            let Some(element) = element(&mut cursor) else { break };
            let element =
                element.ok_or_else(|| Flaw::new(start..start + 1, "this `{` is never closed", QUOTE_IT))?;
            found.extend(placeholder(start..cursor.at, element)?);
        }
    }
    Ok(found)
}

fn placeholder(at: Range<usize>, element: &str) -> Result<Option<Placeholder>, Flaw> {
    let mut parts = element.split(',');
    let (number, kind) = (parts.next().unwrap_or(""), parts.next().unwrap_or("").trim().to_lowercase());
    if number.is_ascii() && !number.parse::<i32>().is_ok_and(|it| it >= 0) {
        return Err(Flaw::new(at, "these braces hold no argument's number", QUOTE_IT));
    }
    let takes = match kind.as_str() {
        "number" | "choice" => Takes::Number,
        "date" | "time" => Takes::Date,
        // Java 23 added `list`, and the names of date formats.
        "" | "list" => Takes::Anything,
        _ if kind.contains('_') => Takes::Anything,
        _ => {
            return Err(Flaw::new(
                at,
                "Java has no such kind of argument",
                "write `number`, `date`, `time` or `choice`",
            ));
        }
    };
    Ok(number.parse().ok().map(|argument| Placeholder { at, argument, takes }))
}

/// What stands before the matching `}`. Java overlooks an open element that has an open brace inside.
fn element<'t>(cursor: &mut Cursor<'t>) -> Option<Option<&'t str>> {
    let (start, mut depth) = (cursor.at, 0_usize);
    while let Some(next) = cursor.next() {
        match next {
            '\'' => _ = cursor.skip_past("'"),
            '{' => depth += 1,
            '}' if depth == 0 => return Some(Some(&cursor.text[start..cursor.at - 1])),
            '}' => depth -= 1,
            _ => {}
        }
    }
    (depth == 0).then_some(None)
}
