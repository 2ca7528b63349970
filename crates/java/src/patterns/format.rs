//! The syntax of `java.util.Formatter`, which `String.format` and `printf` use.

use std::ops::Range;

use super::{Cursor, Flaw};

/// A part of a pattern that consumes an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placeholder {
    pub at: Range<usize>,
    /// Counted from 0, after the pattern.
    pub argument: usize,
    pub takes: Takes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Anything,
    Character,
    Whole,
    Fraction,
    Time,
    Number,
    /// What a `DateFormat` takes.
    Date,
}

impl Takes {
    /// An argument that is not null must be of one of these classes.
    pub fn classes(self) -> &'static [&'static str] {
        match self {
            Self::Anything => &[crate::OBJECT],
            Self::Character => {
                &["java.lang.Character", "java.lang.Integer", "java.lang.Short", "java.lang.Byte"]
            }
            Self::Whole => &[
                "java.lang.Integer",
                "java.lang.Long",
                "java.lang.Short",
                "java.lang.Byte",
                "java.math.BigInteger",
            ],
            Self::Fraction => &["java.lang.Double", "java.lang.Float", "java.math.BigDecimal"],
            Self::Number => &["java.lang.Number"],
            Self::Date => &["java.util.Date", "java.lang.Number"],
            Self::Time => &[
                "java.util.Date",
                "java.util.Calendar",
                "java.lang.Long",
                "java.time.temporal.TemporalAccessor",
            ],
        }
    }
}

pub fn format_placeholders(pattern: &str) -> Result<Vec<Placeholder>, Flaw> {
    let (mut cursor, mut found, mut in_turn) = (Cursor::new(pattern), Vec::<Placeholder>::new(), 0..);
    while cursor.skip_past("%") {
        let start = cursor.at - 1;
        let position = Some(cursor.digits()).filter(|digits| !digits.is_empty() && cursor.eat("$"));
        if position.is_none() {
            cursor.at = start + 1;
        }
        let (flags, width) = (cursor.take_while(|flag| "-#+ 0,(<".contains(flag)), cursor.digits());
        let precision = cursor.eat(".").then(|| cursor.digits());
        let is_time = cursor.eat("t") || cursor.eat("T");
        let conversion = cursor.next().filter(|_| precision != Some("")).unwrap_or(' ');
        let at = start..cursor.at;
        let (takes, allowed) = match conversion {
            _ if is_time && "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".contains(conversion) => (Takes::Time, "-<"),
            '%' | 'n' if !is_time => continue,
            'b' | 'B' | 'h' | 'H' | 's' | 'S' if !is_time => (Takes::Anything, "-#<"),
            'c' | 'C' => (Takes::Character, "-<"),
            'd' => (Takes::Whole, "-+ 0,(<"),
            'o' | 'x' | 'X' if !is_time => (Takes::Whole, "-#+ 0(<"),
            'e' | 'E' | 'f' | 'g' | 'G' | 'a' | 'A' if !is_time => (Takes::Fraction, "-#+ 0,(<"),
            _ => {
                let advice = "write `%s` for any value, `%d` for a whole number, or `%%` for a percent sign";
                return Err(Flaw::new(at, "this `%` starts no conversion that Java has", advice));
            }
        };
        if let Some(flag) = flags.chars().find(|&flag| !allowed.contains(flag)) {
            let problem = format!("the conversion `{conversion}` takes no flag `{flag}`");
            return Err(Flaw::new(at, problem, "drop the flag, or write `%%` for a percent sign"));
        } else if width.is_empty() && flags.contains(['-', '0']) {
            return Err(Flaw::new(at, "padding needs a width", "write one, as in `%-10s` or `%05d`"));
        } else if precision.is_some() && !matches!(takes, Takes::Anything | Takes::Fraction) {
            let problem = format!("the conversion `{conversion}` takes no precision");
            return Err(Flaw::new(at, problem, "drop it, or use `f` for a fraction"));
        }
        let argument = match position {
            _ if flags.contains('<') => found.last().map(|last| last.argument),
            Some(digits) => digits.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
            None => in_turn.next(),
        };
        // Old releases read `%0$s` as `%s`, so that what follows cannot be counted.
        let Some(argument) = argument else { break };
        found.push(Placeholder { at, argument, takes });
    }
    Ok(found)
}
