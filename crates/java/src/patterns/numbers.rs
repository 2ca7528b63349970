//! The syntax of `java.text.DecimalFormat`: digits and separators with text around them, and after a `;` the
//! same for negative numbers.

use super::{Cursor, Flaw};

const FOLLOW_THE_FORM: &str = "follow the form `#,##0.00`, whatever the locale";
const QUOTE_IT: &str = "put literal text between single quotes";

pub fn number_flaw(pattern: &str) -> Option<Flaw> {
    let mut cursor = Cursor::new(pattern);
    // Releases differ in how much of the negative half they skip.
    half(&mut cursor, true).and_then(|()| half(&mut cursor, false).map_err(Flaw::uncertain)).err()
}

fn half(cursor: &mut Cursor<'_>, is_first: bool) -> Result<(), Flaw> {
    // Java takes digits that follow the text for more of the same number.
    let (mut number, mut extent, mut is_scaled, mut has_exponent) = (String::new(), 0..0, false, false);
    loop {
        let (start, digits) = (cursor.at, cursor.take_while(|mark| "#0,.".contains(mark)));
        if !digits.is_empty() {
            if !number.is_empty() && cursor.text[extent.end..start].contains('\'') {
                return Err(Flaw::unjudged(start..cursor.at, "Java 8 rejects quoted text between digits"));
            }
            extent = if number.is_empty() { start } else { extent.start }..cursor.at;
            number.push_str(digits);
            if cursor.eat("E") {
                let zeros = cursor.take_while(|mark| mark == '0');
                if has_exponent || zeros.is_empty() || !number.contains(['#', '0']) {
                    let problem = "a number takes one exponent, with digits before it and `0` after it";
                    return Err(Flaw::new(start..cursor.at, problem, "follow the form `0.00E0`"));
                }
                has_exponent = true;
            }
            continue;
        }
        let problem = match cursor.next() {
            None => break,
            Some(';') if is_first && !number.is_empty() => break,
            Some(';') => "a `;` stands once, between the patterns for positive and negative numbers",
            Some('\'') if !cursor.skip_past("'") => {
                return Err(Flaw::new(start..start + 1, "this quote is never closed", QUOTE_IT));
            }
            Some('%' | '‰') if std::mem::replace(&mut is_scaled, true) => "a number is scaled only once",
            _ => continue,
        };
        return Err(Flaw::new(start..cursor.at, problem, QUOTE_IT));
    }
    problem_of(&number).map_or(Ok(()), |problem| Err(Flaw::new(extent, problem, FOLLOW_THE_FORM)))
}

fn problem_of(number: &str) -> Option<&'static str> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let follows =
        |text: &str, first, later| text.split_once(first).is_some_and(|(_, rest)| rest.contains(later));
    Some(match () {
        () if fraction.contains('.') => "a number has only one decimal point",
        () if fraction.contains(',') => "a grouping comma cannot follow the decimal point",
        () if whole.ends_with(',') => "a grouping comma needs digits after it",
        () if number.trim_matches(|mark| mark != '0').contains('#') => "`#` cannot stand between two `0`",
        () if follows(whole, '0', '#') => "before the decimal point, `#` cannot follow `0`",
        () if follows(fraction, '#', '0') => "after the decimal point, `0` cannot follow `#`",
        () => return None,
    })
}
