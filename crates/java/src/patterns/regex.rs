//! The syntax of `java.util.regex.Pattern`.

use rustc_hash::FxHashSet;

use super::properties::is_property;
use super::{Cursor, Flaw};

const ESCAPE_IT: &str = "escape it, or use `Pattern.quote(…)`";
const NEWER: &str = "Java 8 lacks this escape";

type Step<T> = Result<T, Flaw>;

pub fn regex_flaw(pattern: &str) -> Option<Flaw> {
    Reader { cursor: Cursor::new(pattern), names: FxHashSet::default(), behind: None }.read().err()
}

/// The character, if the pattern is just one that matches something other than itself.
pub fn regex_metacharacter(pattern: &str) -> Option<char> {
    pattern.parse().ok().filter(|only| matches!(only, '.' | '|' | '$' | '^'))
}

struct Reader<'t> {
    cursor: Cursor<'t>,
    names: FxHashSet<&'t str>,
    /// Where the outermost open look-behind starts.
    behind: Option<usize>,
}

impl<'t> Reader<'t> {
    fn read(&mut self) -> Step<()> {
        let (mut open, mut can_repeat, mut follows_a_group) = (Vec::new(), false, false);
        loop {
            let start = self.cursor.at;
            let Some(next) = self.cursor.next() else { break };
            can_repeat = match next {
                '(' => {
                    open.extend(self.group(start)?.then_some(start));
                    false
                }
                ')' => {
                    let opened = open.pop().ok_or_else(|| unescaped(start, next, "closes no group"))?;
                    self.behind = self.behind.filter(|&it| it != opened);
                    true
                }
                '|' => false,
                '*' | '+' | '?' if !can_repeat => {
                    return Err(unescaped(start, next, "has nothing before it to repeat"));
                }
                '*' | '+' | '?' | '{' => {
                    let is_bounded = if next == '{' { self.count(start)? } else { next == '?' };
                    if !is_bounded || follows_a_group && next != '?' {
                        self.forbid_behind(start)?;
                    }
                    let _ = self.cursor.eat("?") || self.cursor.eat("+");
                    false
                }
                '[' => self.class(start).map(|()| true)?,
                '\\' if self.cursor.eat("Q") => {
                    if self.cursor.eat("\\E") {
                        return Err(self.unjudged(start, "an empty quotation is not judged"));
                    }
                    self.cursor.skip_past("\\E");
                    true
                }
                '\\' => self.escape(start).map(|_| true)?,
                _ => true,
            };
            follows_a_group = next == ')';
        }
        open.pop().map_or(Ok(()), |start| Err(unescaped(start, '(', "opens a group that is never closed")))
    }

    /// Reads what follows `(`, and says whether a group is now open.
    fn group(&mut self, start: usize) -> Step<bool> {
        if !self.cursor.eat("?") || ["=", "!", ">"].iter().any(|kind| self.cursor.eat(kind)) {
            return Ok(true);
        }
        if self.cursor.eat("<=") || self.cursor.eat("<!") {
            self.behind.get_or_insert(start);
            return Ok(true);
        }
        if self.cursor.eat("<") {
            let name = self.name(start)?;
            return match self.names.insert(name) {
                true => Ok(true),
                false => Err(self.since(start, "two groups have this name", "rename one")),
            };
        }
        let is_flag = |flag| "idmsuxcU".contains(flag);
        if self.cursor.take_while(is_flag).contains('x') {
            return Err(self.unjudged(start, "what follows the flag `x` is not judged"));
        } else if self.cursor.eat("-") {
            self.cursor.take_while(is_flag);
        }
        match self.cursor.next() {
            Some(':') => Ok(true),
            Some(')') => Ok(false),
            _ => Err(self.since(start, "Java has no such group or flag", "a named group is `(?<name>…)`")),
        }
    }

    fn name(&mut self, start: usize) -> Step<&'t str> {
        let name = self.cursor.take_while(|it| it.is_ascii_alphanumeric());
        if name.starts_with(char::is_alphabetic) && self.cursor.eat(">") {
            return Ok(name);
        }
        Err(self.since(start, "a group's name is a letter, then letters and digits, then `>`", "rename it"))
    }

    /// Says whether the count is too small to overflow the length of a look-behind.
    fn count(&mut self, start: usize) -> Step<bool> {
        let least = self.cursor.digits();
        let most = if self.cursor.eat(",") { self.cursor.digits() } else { least };
        if least.is_empty() || !self.cursor.eat("}") {
            return Err(unescaped(start, '{', "starts no count such as `{2}` or `{2,5}`"));
        }
        match (least.parse::<u32>(), most.parse::<u32>()) {
            (Ok(least), Ok(most)) if most < least => {
                Err(self.since(start, "this count runs backwards", "put the smaller number first"))
            }
            (Ok(least), Err(_)) if most.is_empty() && least <= i32::MAX as u32 => Ok(false),
            (Ok(_), Ok(most)) if most <= i32::MAX as u32 => Ok(most <= u32::from(u16::MAX)),
            _ => Err(self.unjudged(start, "this count is too large for some releases")),
        }
    }

    /// Which look-behinds of no fixed length Java takes depends on its release, and on how their sum overflows.
    fn forbid_behind(&self, start: usize) -> Step<()> {
        match self.behind {
            Some(_) => Err(self.unjudged(start, "a look-behind must have an obvious greatest length")),
            None => Ok(()),
        }
    }

    fn class(&mut self, start: usize) -> Step<()> {
        let (mut depth, mut is_empty) = (1, true);
        self.cursor.eat("^");
        while depth > 0 {
            let at = self.cursor.at;
            let Some(next) = self.cursor.next() else {
                return Err(unescaped(start, '[', "opens a set of characters that is never closed"));
            };
            match next {
                '[' => {
                    depth += 1;
                    self.cursor.eat("^");
                }
                ']' if !is_empty => depth -= 1,
                '&' if self.cursor.eat("&") => {
                    if is_empty || self.cursor.rest().starts_with([']', '&', '^']) {
                        return Err(self.unjudged(at, "releases differ on `&&` without a set on each side"));
                    }
                }
                _ => self.range(at, next)?,
            }
            is_empty = next == '[';
        }
        Ok(())
    }

    fn range(&mut self, start: usize, first: char) -> Step<()> {
        let Some(low) = self.member(start, first)? else { return Ok(()) };
        let mut ahead = self.cursor.rest().chars();
        let (Some('-'), Some(last)) = (ahead.next(), ahead.next().filter(|it| !"[]".contains(*it))) else {
            return Ok(());
        };
        let at = self.cursor.at + 1;
        self.cursor.at = at + last.len_utf8();
        match self.member(at, last)? {
            // As an end of a range it is a vertical tab.
            None if self.cursor.text[at..].starts_with("\\v") && low <= 0x0B => Ok(()),
            Some(high) if high >= low => Ok(()),
            _ => Err(self.since(start, "this range runs backwards", "put a literal `-` last in the set")),
        }
    }

    /// The one character that a member of a set stands for.
    fn member(&mut self, start: usize, first: char) -> Step<Option<u32>> {
        match first {
            '\\' if self.cursor.eat("Q") || self.cursor.eat("v-") => {
                Err(self.unjudged(start, "this escape is not judged inside a set"))
            }
            '\\' if self.cursor.rest().starts_with(|letter| "ABGRXZbkz123456789".contains(letter)) => {
                self.cursor.next();
                Err(self.since(start, "this escape cannot stand in a set", "move it out, or use `|`"))
            }
            '\\' => self.escape(start),
            _ => Ok(Some(first.into())),
        }
    }

    /// Reads what follows a backslash. None stands for more than one character.
    fn escape(&mut self, start: usize) -> Step<Option<u32>> {
        let Some(letter) = self.cursor.next() else {
            return Err(unescaped(start, '\\', "ends the pattern, with nothing to escape"));
        };
        let rest = self.cursor.rest();
        let has_digits = |count, radix| {
            let digits = rest.get(..count).filter(|it| it.chars().all(|it| it.is_digit(radix)));
            digits.and_then(|it| u32::from_str_radix(it, radix).ok()).map(|code| (count, code))
        };
        let (length, code) = match letter {
            't' | 'n' | 'r' | 'f' | 'a' | 'e' => {
                return Ok("tnrfae".find(letter).map(|index| b"\t\n\r\x0c\x07\x1b"[index].into()));
            }
            'p' | 'P' => return self.property(start).map(|()| None),
            'k' if self.cursor.eat("<") => {
                let name = self.name(start)?;
                return match self.names.contains(name) {
                    true => self.forbid_behind(start).map(|()| None),
                    false => Err(self.since(start, "no earlier group has this name", "correct the name")),
                };
            }
            'b' if rest.starts_with("{g") => return Err(self.unjudged(start, NEWER)),
            'N' | 'X' => return Err(self.unjudged(start, NEWER)),
            'c' => match rest.chars().next().filter(|&it| it != '\\') {
                Some(control) => Some((control.len_utf8(), u32::from(control) ^ 64)),
                None => return Err(self.unjudged(start, "this escape needs a letter after it")),
            },
            '0' => (1..=3).rev().find_map(|count| has_digits(count, 8).filter(|&(_, code)| code < 256)),
            '1'..='9' => return self.forbid_behind(start).map(|()| None),
            _ if "ABDGHRSVWZbdhsvwz".contains(letter) => return Ok(None),
            'x' => match rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
                Some((digits, _)) => u32::from_str_radix(digits, 16)
                    .ok()
                    .filter(|&code| code <= u32::from(char::MAX) && !digits.starts_with('+'))
                    .map(|code| (digits.len() + 2, code)),
                None => has_digits(2, 16),
            },
            'u' => has_digits(4, 16),
            _ if letter.is_ascii_alphanumeric() => None,
            _ => return Ok(Some(letter.into())),
        }
        .ok_or_else(|| {
            let problem = format!("Java's regular expressions have no such escape as this `\\{letter}`");
            self.since(start, &problem, "double the backslash to match one")
        })?;
        self.cursor.at += length;
        // Java joins the halves of a surrogate pair.
        let low = self
            .cursor
            .rest()
            .strip_prefix("\\u")
            .and_then(|rest| u32::from_str_radix(rest.get(..4)?, 16).ok());
        match (code, low) {
            (0xD800..0xDC00, Some(low @ 0xDC00..0xE000)) if letter == 'u' => {
                self.cursor.at += 6;
                Ok(Some(0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00)))
            }
            _ => Ok(Some(code)),
        }
    }

    fn property(&mut self, start: usize) -> Step<()> {
        let (rest, from) = (self.cursor.rest(), self.cursor.at);
        let name = if !self.cursor.eat("{") {
            self.cursor.next();
            &rest[..self.cursor.at - from]
        } else if self.cursor.skip_past("}") {
            &rest[1..self.cursor.at - from - 1]
        } else {
            return Err(self.since(start, "this property is never closed", "add `}`"));
        };
        match is_property(name) {
            Some(true) => Ok(()),
            Some(false) => Err(self.since(
                start,
                "Java has no such property",
                "write one like `\\p{L}` or `\\p{IsLatin}`",
            )),
            None => Err(self.unjudged(start, "this is none of the everyday properties, scripts and blocks")),
        }
    }

    fn since(&self, start: usize, problem: &str, advice: &'static str) -> Flaw {
        Flaw::new(start..self.cursor.at, problem, advice)
    }

    fn unjudged(&self, start: usize, problem: &str) -> Flaw {
        Flaw::unjudged(start..self.cursor.at, problem)
    }
}

fn unescaped(at: usize, mark: char, problem: &str) -> Flaw {
    Flaw::new(at..at + 1, format!("this `{mark}` {problem}"), ESCAPE_IT).repaired(format!("\\{mark}"))
}
