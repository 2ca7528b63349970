//! Date patterns: runs of letters, with text between single quotes.

use super::{Cursor, Flaw};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateDialect {
    /// `java.text.SimpleDateFormat`
    Text,
    /// `java.time.format.DateTimeFormatter`
    Time,
    /// `org.joda.time.format.DateTimeFormat`
    Joda,
}

impl DateDialect {
    /// How often a letter may stand in a row: never, if the dialect lacks it.
    fn longest_run(self, letter: char) -> usize {
        let limits: &[(&str, usize)] = match self {
            Self::Text => &[("X", 3), ("GyMdkHmsSEDFwWahKzZYuL", usize::MAX)],
            Self::Joda => &[("GCYxweEyDMdaKhHkmsSzZ", usize::MAX)],
            Self::Time => &[
                ("aWF", 1),
                ("dHhKkmswV", 2),
                ("D", 3),
                ("zOv", 4),
                ("GMLQqEecXxZB", 5),
                ("uyYgSAnNp", usize::MAX),
            ],
        };
        limits.iter().find(|(letters, _)| letters.contains(letter)).map_or(0, |&(_, limit)| limit)
    }
}

pub fn date_flaw(pattern: &str, dialect: DateDialect) -> Option<Flaw> {
    let (mut cursor, mut optional) = (Cursor::new(pattern), 0_usize);
    loop {
        let start = cursor.at;
        match cursor.next()? {
            '\'' if !cursor.skip_past("'") && dialect != DateDialect::Joda => {
                let advice = "close it, or write `''` for an apostrophe";
                return Some(Flaw::new(start..start + 1, "this quote is never closed", advice));
            }
            letter if letter.is_ascii_alphabetic() => {
                cursor.take_while(|next| next == letter);
                let (at, limit) = (start..cursor.at, dialect.longest_run(letter));
                if limit == 0 {
                    let flaw =
                        Flaw::new(at.clone(), format!("`{letter}` is no letter of a date pattern"), QUOTE_IT);
                    let is_by_a_quote = pattern[..start].ends_with('\'') || cursor.rest().starts_with('\'');
                    return Some(if letter == 'T' && !is_by_a_quote {
                        flaw.repaired(format!("'{}'", &pattern[at]))
                    } else {
                        flaw
                    });
                } else if (letter, at.len()) == ('V', 1) {
                    return Some(Flaw::new(at, "a zone's id takes two letters", "write `VV`"));
                } else if at.len() > limit {
                    let problem = format!("`{letter}` may stand no more than {limit} in a row");
                    return Some(Flaw::new(at, problem, "shorten the run"));
                }
            }
            '[' => optional += 1,
            ']' if optional > 0 => optional -= 1,
            mark @ (']' | '{' | '}' | '#') if dialect == DateDialect::Time => {
                return Some(Flaw::new(start..cursor.at, format!("this `{mark}` is reserved"), QUOTE_IT));
            }
            _ => {}
        }
    }
}

const QUOTE_IT: &str = "put literal text between single quotes";
