//! One item of a field's list, such as `5`, `MON-FRI` or `0/15`.

use super::{Field, Quartz, Version};

/// Quartz keeps `*` and `?` as these numbers, and takes the numbers for the signs.
const EVERY: i32 = 99;
const OPEN: i32 = 98;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Values,
    /// `?`
    Open,
    Nothing,
}

type Read<T> = Result<T, String>;

#[derive(Clone, Copy)]
pub(super) struct Item<'t> {
    /// In upper case, and not empty.
    pub text: &'t str,
    pub field: Field,
    pub quartz: Quartz,
}

impl Item<'_> {
    pub fn meaning(self) -> Read<Meaning> {
        let mut characters = self.text.chars();
        match (characters.next(), characters.as_str()) {
            (Some('L'), rest) if is_last_day(rest) => self.last_day(rest),
            (Some('A'..='Z'), _) => self.named(),
            (Some('?'), rest) if rest.encode_utf16().count() > 1 => Err("`?` stands alone.".to_owned()),
            (Some('?'), _) if self.field.is_of_days() => Ok(Meaning::Open),
            (Some('?'), _) => {
                Err(format!("`?` stands only for a day, and this is the {}.", self.field.title()))
            }
            (Some('*'), rest) => rest.strip_prefix('/').map_or(Ok(Meaning::Values), |step| self.every(step)),
            (Some('/'), step) => self.every(step),
            (Some('0'..='9'), _) => self.numbered(),
            _ => Err(self.out_of_range()),
        }
    }

    fn last_day(self, rest: &str) -> Read<Meaning> {
        if let Some(offset) = rest.strip_prefix('-').filter(|_| self.field == Field::DayOfMonth) {
            let days = format!("0{}", offset.trim_end_matches('W')).parse::<i32>();
            if offset.is_empty() || !days.is_ok_and(|days| days <= 30) {
                return Err("`L-` takes a number of days up to 30.".to_owned());
            }
        }
        Ok(Meaning::Values)
    }

    fn named(self) -> Read<Meaning> {
        let after_name = |text| {
            let mut names = self.field.names().iter();
            names.find_map(|name| str::strip_prefix(text, name)).ok_or_else(|| self.out_of_range())
        };
        let rest = after_name(self.text)?;
        if let Some(last) = rest.strip_prefix('-') {
            after_name(last)?;
        } else if let Some(week) = rest.strip_prefix('#').filter(|_| self.field == Field::DayOfWeek) {
            week_of_month(week)?;
        }
        Ok(Meaning::Values)
    }

    fn every(self, step: &str) -> Read<Meaning> {
        self.limited(integer(step).ok_or_else(no_step)?).map(|_| Meaning::Values)
    }

    fn numbered(self) -> Read<Meaning> {
        let (first, rest) = number(self.text).ok_or_else(|| self.out_of_range())?;
        let mut characters = rest.chars();
        match (characters.next(), characters.as_str(), self.field) {
            (Some('L'), _, Field::DayOfWeek) if self.field.values().contains(&first) => Ok(Meaning::Values),
            (Some('W'), _, Field::DayOfMonth) if first <= 31 => Ok(Meaning::Values),
            (Some('L'), _, Field::DayOfWeek) | (Some('W'), _, Field::DayOfMonth) => Err(self.out_of_range()),
            (Some('#'), week, Field::DayOfWeek) => week_of_month(week).map(|()| single(first)),
            (Some(sign @ ('L' | '#')), _, _) => Err(format!("`{sign}` follows only a day of the week.")),
            (Some('W'), _, _) => Err("`W` follows only a day of the month.".to_owned()),
            (Some('-'), rest, _) => {
                let (last, rest) = number(rest).ok_or("A number must follow `-`.")?;
                let step = rest.strip_prefix('/').map(|step| number(step).ok_or_else(no_step)).transpose()?;
                self.range(first, Some(last), step.map_or(1, |(step, _)| step))
            }
            (Some('/'), written, _) => {
                let (step, rest) = number(written).ok_or_else(no_step)?;
                // Quartz ignores what follows a step of two digits or more.
                if !rest.is_empty() && written[..written.len() - rest.len()].chars().count() == 1 {
                    return Err(no_step());
                }
                let step = if self.quartz.version == Version::V2_2 { step } else { self.limited(step)? };
                self.range(first, None, step)
            }
            _ => self.range(first, None, 0),
        }
    }

    fn range(self, first: i32, last: Option<i32>, step: i32) -> Read<Meaning> {
        let (values, is_open) = (self.field.values(), first == OPEN && self.field.is_of_days());
        let fits = values.contains(&first) && last.is_none_or(|last| last <= *values.end());
        if !(fits || first == EVERY || is_open) {
            return Err(self.out_of_range());
        }
        let steps = step != 0 || first == EVERY;
        if self.field == Field::Year && steps {
            let start = if first == EVERY { 1970 } else { first };
            if last.unwrap_or(self.quartz.this_year + 100) < start {
                return Err("The range of years ends before it starts.".to_owned());
            }
        }
        // A range of days that reaches 98 holds a `?`. One that starts there and cannot wrap round is empty.
        let last = last.unwrap_or(0);
        let reaches_open =
            self.field.is_of_days() && last >= OPEN && (is_open || (OPEN - 1) % step.max(1) == 0);
        Ok(match steps {
            true if reaches_open => Meaning::Open,
            true if is_open && last + values.end() < OPEN => Meaning::Nothing,
            true => Meaning::Values,
            false => single(first),
        })
    }

    fn limited(self, step: i32) -> Read<i32> {
        let most = *self.field.values().end();
        if step > most {
            return Err(format!("The step for the {} is {most} at most.", self.field.title()));
        }
        Ok(step)
    }

    fn out_of_range(self) -> String {
        let (title, values) = (self.field.title(), self.field.values());
        let (least, most) = (values.start(), values.end());
        match self.field.names() {
            _ if self.field == Field::Year => "The year is a number.".to_owned(),
            [first, .., last] => format!("The {title} is {least} to {most}, or {first} to {last}."),
            _ => format!("The {title} is {least} to {most}."),
        }
    }
}

fn single(value: i32) -> Meaning {
    if value == OPEN { Meaning::Open } else { Meaning::Values }
}

/// Whether this follows `L` in `L`, `LW`, `L-3` or `L-3W`.
fn is_last_day(rest: &str) -> bool {
    let rest = rest.strip_suffix('W').unwrap_or(rest);
    rest.is_empty()
        || rest.strip_prefix('-').is_some_and(|days| days.bytes().all(|byte| byte.is_ascii_digit()))
}

fn week_of_month(text: &str) -> Read<()> {
    integer(text).filter(|week| (1..=5).contains(week)).map(drop).ok_or("`#` takes 1 to 5.".to_owned())
}

fn no_step() -> String {
    "A whole number must follow `/`.".to_owned()
}

/// The number that the text starts with, and the rest. Quartz lets Java read the first digit only.
fn number(text: &str) -> Option<(i32, &str)> {
    let mut characters = text.chars();
    let first = digit(characters.next()?)?;
    let more = characters.as_str();
    let rest = more.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((format!("{first}{}", &more[..more.len() - rest.len()]).parse().ok()?, rest))
}

/// As `Integer.parseInt`.
fn integer(text: &str) -> Option<i32> {
    text.chars().map(|c| digit(c).unwrap_or(c)).collect::<String>().parse().ok()
}

/// Java also reads Arabic, Persian, Devanagari and full-width digits.
fn digit(character: char) -> Option<char> {
    let zeros = ['0', '\u{660}', '\u{6f0}', '\u{966}', '\u{ff10}'];
    zeros.into_iter().find_map(|zero| char::from_digit(u32::from(character).checked_sub(zero.into())?, 10))
}
