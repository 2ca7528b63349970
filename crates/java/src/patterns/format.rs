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
    /// Only these have a sign in octal or hexadecimal.
    BigWhole,
    Formattable,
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
            Self::BigWhole => &["java.math.BigInteger"],
            Self::Formattable => &["java.util.Formattable"],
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
            '%' if !is_time => (Takes::Anything, "-"),
            'n' if !is_time => (Takes::Anything, ""),
            's' | 'S' if flags.contains('#') => (Takes::Formattable, "-#<"),
            'b' | 'B' | 'h' | 'H' | 's' | 'S' => (Takes::Anything, "-<"),
            'c' | 'C' => (Takes::Character, "-<"),
            'd' => (Takes::Whole, "-+ 0,(<"),
            'o' | 'x' | 'X' if !is_time && flags.contains(['+', ' ', '(']) => (Takes::BigWhole, "-#+ 0(<"),
            'o' | 'x' | 'X' if !is_time => (Takes::Whole, "-#0<"),
            'f' if !is_time => (Takes::Fraction, "-#+ 0,(<"),
            'e' | 'E' if !is_time => (Takes::Fraction, "-#+ 0(<"),
            'g' | 'G' if !is_time => (Takes::Fraction, "-+ 0,(<"),
            'a' | 'A' => (Takes::Fraction, "-#+ 0<"),
            _ => {
                let advice = "write `%s` for any value, `%d` for a whole number, or `%%` for a percent sign";
                return Err(Flaw::new(at, "this `%` starts no conversion that Java has", advice));
            }
        };
        let is_text = matches!(conversion, '%' | 'n');
        let has_both = |one, other| flags.contains(one) && flags.contains(other);
        let is_repeated = |(index, flag)| flags[..index].contains(flag);
        if let Some(flag) = flags.chars().find(|&flag| !allowed.contains(flag)) {
            let problem = format!("the conversion `{conversion}` takes no flag `{flag}`");
            return Err(Flaw::new(at, problem, "drop the flag, or write `%%` for a percent sign"));
        } else if width.is_empty() && flags.contains(['-', '0']) {
            return Err(Flaw::new(at, "padding needs a width", "write one, as in `%-10s` or `%05d`"));
        } else if has_both('+', ' ') || has_both('-', '0') || flags.char_indices().any(is_repeated) {
            return Err(Flaw::new(at, "these flags repeat or contradict each other", "drop one"));
        } else if conversion == 'n' && !width.is_empty() {
            return Err(Flaw::new(at, "a line break takes no width", "drop it"));
        } else if precision.is_some()
            && (is_text || !matches!(takes, Takes::Anything | Takes::Formattable | Takes::Fraction))
        {
            let problem = format!("the conversion `{conversion}` takes no precision");
            return Err(Flaw::new(at, problem, "drop it, or use `f` for a fraction"));
        }
        let is_huge = |digits: &str| !digits.is_empty() && digits.parse::<i32>().is_err();
        let number = position.map(|digits| digits.parse::<usize>().unwrap_or(0));
        if number == Some(0) || [position, Some(width), precision].into_iter().flatten().any(is_huge) {
            return Err(Flaw::unjudged(at, "only old releases overlook a number that is out of range"));
        } else if is_text {
            continue;
        }
        let argument = match number {
            _ if flags.contains('<') => found.last().map(|last| last.argument),
            Some(number) => Some(number - 1),
            None => in_turn.next(),
        };
        let Some(argument) = argument else {
            return Err(Flaw::new(at, "`<` repeats the previous argument, and there is none", "drop it"));
        };
        found.push(Placeholder { at, argument, takes });
    }
    Ok(found)
}
