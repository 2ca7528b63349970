//! Cron expressions as Quartz reads them.
//!
//! Quartz ignores much that other readers refuse, such as text after a day's name or an eighth field, so
//! no general cron library gives its verdicts.

mod field;
mod item;

use field::Field;
use item::{Item, Meaning};

use crate::{Fix, ParseError, Span};

pub const MAX_EXPRESSION_BYTES: usize = 4 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// Checks the size of a step only after `*`.
    V2_2,
    V2_3,
}

impl Version {
    pub const ALL: [Self; 2] = [Self::V2_2, Self::V2_3];

    /// Only the releases that were compared with ours.
    pub fn numbered(number: &str) -> Option<Self> {
        match number {
            "2.2.1" | "2.2.3" => Some(Self::V2_2),
            "2.3.2" => Some(Self::V2_3),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Quartz {
    pub version: Version,
    /// An open range of years ends a hundred years after this one.
    pub this_year: i32,
}

/// What one field says, as far as the rule for the two fields of days needs it.
#[derive(Clone, Copy, Default)]
struct Days {
    span: Span,
    is_open: bool,
    has_question_mark: bool,
    has_values: bool,
}

impl Quartz {
    /// The first error of each field. Quartz accepts the expression when there is none.
    pub fn errors(self, text: &str) -> Vec<ParseError> {
        let whole = Span::new(0, text.len());
        if text.len() > MAX_EXPRESSION_BYTES {
            let limit = MAX_EXPRESSION_BYTES >> 10;
            let message = format!("The expression is over the limit of {limit} KiB, so it was not read.");
            return vec![ParseError::limit(whole, message)];
        }
        let spans: Vec<Span> = parts(text, whole, &[' ', '\t']).take(Field::ALL.len()).collect();
        if spans.len() < Field::ALL.len() - 1 {
            return vec![self.too_few_fields(text, &spans)];
        }
        let read = Field::ALL.into_iter().zip(spans).map(|(field, span)| self.field(text, field, span));
        let (days, errors): (Vec<_>, Vec<_>) = read.partition(Result::is_ok);
        match days[..] {
            [_, _, _, Ok(of_month), _, Ok(of_week), ..] if errors.is_empty() => {
                clash(text, of_month, of_week).into_iter().collect()
            }
            _ => errors.into_iter().filter_map(Result::err).collect(),
        }
    }

    fn field(self, text: &str, field: Field, span: Span) -> Result<Days, ParseError> {
        let written = &text[span.range()];
        let start = span.end as usize - written.trim_start_matches(|c| c <= ' ').len();
        let written = written.trim_matches(|c| c <= ' ');
        let span = Span::new(start, start + written.len());
        if field.is_of_days() && written.contains(',') && written.to_uppercase().contains('L') {
            return Err(ParseError::new(span, "`L` cannot stand in a list of days."));
        }
        if field == Field::DayOfWeek && written.matches('#').count() > 1 {
            return Err(ParseError::new(span, "Only one day can take `#`."));
        }
        let mut days = Days { span, ..Days::default() };
        for span in parts(text, span, &[',']) {
            let item = Item { text: &text[span.range()].to_uppercase(), field, quartz: self };
            let meaning = item.meaning().map_err(|message| ParseError::new(span, message))?;
            days.is_open |= meaning == Meaning::Open;
            days.has_values |= meaning != Meaning::Nothing;
            days.has_question_mark |= item.text.starts_with('?');
        }
        Ok(days)
    }

    fn too_few_fields(self, text: &str, spans: &[Span]) -> ParseError {
        let whole = Span::new(0, text.len());
        let message = format!(
            "Quartz takes six fields or seven, and this has {}. They are second, minute, hour, day of the month, \
             month, day of the week and year.",
            spans.len()
        );
        let fields: Vec<&str> = spans.iter().map(|span| &text[span.range()]).collect();
        // Unix numbers the days of the week from 0 and Quartz from 1, so only named days carry over.
        let rewritten = match fields[..] {
            [minute, hour, day, month, "*" | "?"] => Some(format!("0 {minute} {hour} {day} {month} ?")),
            [minute, hour, "*" | "?", month, day] if !day.contains(|c: char| c.is_ascii_digit()) => {
                Some(format!("0 {minute} {hour} ? {month} {day}"))
            }
            _ => None,
        };
        let rewritten = rewritten.filter(|rewritten| self.errors(rewritten).is_empty());
        let fix = rewritten.map(|rewritten| Fix::guess(format!("Write `{rewritten}`"), whole, rewritten));
        ParseError { fix, ..ParseError::new(whole, message) }
    }
}

/// Exactly one of the two fields of days must be `?`.
fn clash(text: &str, of_month: Days, of_week: Days) -> Option<ParseError> {
    if of_week.has_question_mark && !of_month.has_values {
        return Some(ParseError::new(of_month.span, "No day of the month is given."));
    }
    if of_month.is_open != of_week.is_open {
        return None;
    }
    let message = "Either the day of the month or the day of the week must be `?`, and not both.";
    let every_day = [of_week.span, of_month.span].into_iter().find(|span| &text[span.range()] == "*");
    let fix = match every_day {
        Some(span) => Some(Fix::guess("Write `?`", span, "?")),
        None => of_month.is_open.then(|| Fix::guess("Write `*`, for every day", of_month.span, "*")),
    };
    Some(ParseError { fix, ..ParseError::new(of_month.span.cover(of_week.span), message) })
}

/// The stretches of `span` between separators, without the empty ones.
fn parts<'t>(text: &'t str, span: Span, separators: &'t [char]) -> impl Iterator<Item = Span> + 't {
    let mut next = span.start as usize;
    let spans = text[span.range()].split(separators).map(move |part| {
        let start = next;
        next += part.len() + 1;
        Span::new(start, start + part.len())
    });
    spans.filter(|span| !span.is_empty())
}
