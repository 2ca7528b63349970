//! The syntax of `java.text.DecimalFormat`. Only the first run of digits and separators is judged.

use super::{Cursor, Flaw};

pub fn number_flaw(pattern: &str) -> Option<Flaw> {
    let is_of_a_number = |mark| "#0,.".contains(mark);
    let mut cursor = Cursor::new(pattern);
    if cursor.take_while(|mark| !is_of_a_number(mark)).contains(['\'', ';']) {
        return None;
    }
    let (start, number) = (cursor.at, cursor.take_while(is_of_a_number));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let problem = match () {
        () if fraction.contains('.') => "a number has only one decimal point",
        () if fraction.contains(',') => "a grouping comma cannot follow the decimal point",
        () if whole.ends_with(',') && number.len() < pattern.len() - start => return None,
        () if whole.ends_with(',') => "a grouping comma needs digits after it",
        () if number.trim_matches(|mark| mark != '0').contains('#') => "`#` cannot stand between two `0`",
        () if number.contains('.') && whole.split_once('0').is_some_and(|(_, rest)| rest.contains('#')) => {
            "before the decimal point, `#` cannot follow `0`"
        }
        () => return None,
    };
    Some(Flaw::new(start..cursor.at, problem, "follow the form `#,##0.00`, whatever the locale"))
}
