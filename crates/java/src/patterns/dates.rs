//! Date patterns: runs of letters, with text between single quotes.

use std::ops::Range;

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
                ("S", 9),
                ("uyYgAnN", 19),
                ("p", usize::MAX),
            ],
        };
        limits.iter().find(|(letters, _)| letters.contains(letter)).map_or(0, |&(_, limit)| limit)
    }
}

pub fn date_flaw(pattern: &str, dialect: DateDialect) -> Option<Flaw> {
    let (mut cursor, mut optional) = (Cursor::new(pattern), 0_usize);
    if dialect == DateDialect::Joda && matches!(pattern, "" | "'") {
        return Some(Flaw::new(0..pattern.len(), "it is empty", "write one, as in `yyyy-MM-dd`"));
    }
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
                } else if dialect == DateDialect::Time
                    && let Some(flaw) = time_flaw(letter, at, cursor.rest())
                {
                    return Some(flaw);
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

/// What `java.time` asks of a run besides its greatest length.
fn time_flaw(letter: char, at: Range<usize>, rest: &str) -> Option<Flaw> {
    Some(match (letter, at.len()) {
        ('O' | 'v' | 'B', 2 | 3) | ('c', 2) => {
            Flaw::new(at, format!("`{letter}` has no form of this length"), "write one letter, or four")
        }
        ('p', _) if !rest.starts_with(|next: char| next.is_ascii_alphabetic()) => {
            Flaw::new(at, "`p` pads the field after it, and there is none", QUOTE_IT)
        }
        ('p', _) => Flaw::unjudged(at, "some releases fail on padding beside other numbers"),
        ('v' | 'g' | 'B', _) => Flaw::unjudged(at, format!("older releases lack the letter `{letter}`")),
        _ => return None,
    })
}

const QUOTE_IT: &str = "put literal text between single quotes";
