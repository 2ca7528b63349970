//! The syntax of `java.text.MessageFormat`.

use std::ops::Range;

use super::{Cursor, DateDialect, Flaw, Placeholder, Takes, date_flaw, number_flaw};

const MAX_ARGUMENTS: usize = 10_000;
const QUOTE_IT: &str = "number the arguments, as in `{0}`, and write `'{'` for a brace";

pub fn message_placeholders(pattern: &str) -> Result<Vec<Placeholder>, Flaw> {
    let (mut cursor, mut found) = (Cursor::new(pattern), Vec::new());
    while let Some(next) = cursor.next() {
        if next == '\'' {
            cursor.skip_past("'");
        } else if next == '{' {
            let start = cursor.at - 1;
            let element = element(&mut cursor).ok_or_else(|| {
                Flaw::unjudged(start..start + 1, "this `{` is never closed, which Java may overlook")
            })?;
            let element =
                element.ok_or_else(|| Flaw::new(start..start + 1, "this `{` is never closed", QUOTE_IT))?;
            found.push(placeholder(start..cursor.at, element)?);
        }
    }
    Ok(found)
}

fn placeholder(at: Range<usize>, element: &str) -> Result<Placeholder, Flaw> {
    let mut parts = element.splitn(3, ',');
    let (number, kind) = (parts.next().unwrap_or(""), parts.next().unwrap_or("").trim().to_lowercase());
    if number.is_ascii() && !number.parse::<i32>().is_ok_and(|it| it >= 0) {
        return Err(Flaw::new(at, "these braces hold no argument's number", QUOTE_IT));
    }
    let Some(argument) = number.parse().ok().filter(|&it| it < MAX_ARGUMENTS) else {
        return Err(Flaw::unjudged(at, "not every release takes this for an argument's number"));
    };
    let style = parts.next().unwrap_or("");
    let is_named = |names: &[&str]| names.iter().any(|it| style.trim().eq_ignore_ascii_case(it));
    let (takes, flaw) = match kind.as_str() {
        "" => (Takes::Anything, None),
        // The names of the styles are valid patterns too.
        "number" => (Takes::Number, number_flaw(style)),
        "choice" => (Takes::Number, choice_flaw(style)),
        "date" | "time" if is_named(&["short", "medium", "long", "full"]) => (Takes::Date, None),
        "date" | "time" => (Takes::Date, date_flaw(style, DateDialect::Text)),
        _ if kind == "list" || kind.contains('_') => {
            return Err(Flaw::unjudged(at, "Java has no such kind of argument before release 23"));
        }
        _ => {
            return Err(Flaw::new(
                at,
                "Java has no such kind of argument",
                "write `number`, `date`, `time` or `choice`",
            ));
        }
    };
    match flaw {
        Some(flaw) => Err(flaw.moved(at.end - 1 - style.len())),
        None => Ok(Placeholder { at, argument, takes }),
    }
}

/// Only the usual form is judged. A choice's text is read as a pattern again if it is chosen.
fn choice_flaw(style: &str) -> Option<Flaw> {
    let mut previous = f64::NEG_INFINITY;
    let is_usual = |choice: &str| {
        let Some((limit, text)) = choice.split_once(['#', '<']) else { return false };
        let Some(number) = limit.trim().parse::<f64>().ok().filter(|it| it.is_finite()) else { return false };
        let number = if choice[limit.len()..].starts_with('<') { number.next_up() } else { number };
        std::mem::replace(&mut previous, number) < number
            && !text.contains(['#', '<', '≤', '\''])
            && text.split('{').skip(1).all(|rest| rest.split_once('}').is_some_and(|(it, _)| is_plain(it)))
    };
    (!style.split('|').all(is_usual))
        .then(|| Flaw::unjudged(0..style.len(), "only choices like `0#none|1#one|1<{0} of them` are judged"))
}

fn is_plain(element: &str) -> bool {
    let (number, rest) = element.split_once(',').unwrap_or((element, ""));
    number.parse::<u8>().is_ok() && matches!(rest, "" | "number" | "number,integer")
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
