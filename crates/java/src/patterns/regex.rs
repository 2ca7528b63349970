//! The syntax of `java.util.regex.Pattern`. The names of properties, the width of a look-behind, and anything
//! after `(?x)` are not judged.

use rustc_hash::FxHashSet;

use super::{Cursor, Flaw};

const ESCAPE_IT: &str = "escape it, or use `Pattern.quote(…)`";

/// `Err(None)` ends the reading with no verdict.
type Step<T> = Result<T, Option<Flaw>>;

pub fn regex_flaw(pattern: &str) -> Option<Flaw> {
    Reader { cursor: Cursor::new(pattern), names: FxHashSet::default() }.read().err()?
}

/// The character, if the pattern is just one that matches something other than itself.
pub fn regex_metacharacter(pattern: &str) -> Option<char> {
    pattern.parse().ok().filter(|only| matches!(only, '.' | '|' | '$' | '^'))
}

struct Reader<'t> {
    cursor: Cursor<'t>,
    names: FxHashSet<&'t str>,
}

impl<'t> Reader<'t> {
    fn read(&mut self) -> Step<()> {
        let (mut open, mut can_repeat) = (Vec::new(), false);
        loop {
            let start = self.cursor.at;
            let Some(next) = self.cursor.next() else { break };
            can_repeat = match next {
                '(' => {
                    open.extend(self.group(start)?.then_some(start));
                    false
                }
                ')' if open.pop().is_none() => return Err(unescaped(start, next, "closes no group")),
                '|' => false,
                '*' | '+' | '?' if !can_repeat => {
                    return Err(unescaped(start, next, "has nothing before it to repeat"));
                }
                '*' | '+' | '?' | '{' => {
                    if next == '{' {
                        self.count(start)?;
                    }
                    let _ = self.cursor.eat("?") || self.cursor.eat("+");
                    false
                }
                '[' => self.class(start).map(|()| true)?,
                '\\' if self.cursor.eat("Q") => {
                    let is_empty = self.cursor.rest().starts_with("\\E");
                    self.cursor.skip_past("\\E");
                    (!is_empty).then_some(true).ok_or(None)?
                }
                '\\' => self.escape(start).map(|_| true)?,
                _ => true,
            };
        }
        open.pop().map_or(Ok(()), |start| Err(unescaped(start, '(', "opens a group that is never closed")))
    }

    /// Reads what follows `(`, and says whether a group is now open.
    fn group(&mut self, start: usize) -> Step<bool> {
        if !self.cursor.eat("?") || ["=", "!", ">", "<=", "<!"].iter().any(|kind| self.cursor.eat(kind)) {
            return Ok(true);
        }
        if self.cursor.eat("<") {
            let name = self.name(start)?;
            return match self.names.insert(name) {
                true => Ok(true),
                false => Err(self.since(start, "two groups have this name", "rename one")),
            };
        }
        if self.cursor.take_while(|flag| "idmsuxcU-".contains(flag)).contains('x') {
            return Err(None);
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

    fn count(&mut self, start: usize) -> Step<()> {
        let least = self.cursor.digits();
        let most = if self.cursor.eat(",") { self.cursor.digits() } else { least };
        if least.is_empty() || !self.cursor.eat("}") {
            return Err(unescaped(start, '{', "starts no count such as `{2}` or `{2,5}`"));
        }
        match (least.parse::<u32>(), most.parse::<u32>()) {
            (Ok(least), Ok(most)) if most < least => {
                Err(self.since(start, "this count runs backwards", "put the smaller number first"))
            }
            _ => Ok(()),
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
                '&' if self.cursor.rest().starts_with('&') => return Err(None),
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
            Some(high) if high >= low => Ok(()),
            _ => Err(self.since(start, "this range runs backwards", "put a literal `-` last in the set")),
        }
    }

    /// The one character that a member of a set stands for.
    fn member(&mut self, start: usize, first: char) -> Step<Option<char>> {
        match first {
            '\\' if self.cursor.rest().starts_with(['Q', 'v']) => Err(None),
            '\\' => self.escape(start),
            _ => Ok(Some(first)),
        }
    }

    /// Reads what follows a backslash. None stands for more than one character.
    fn escape(&mut self, start: usize) -> Step<Option<char>> {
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
                return Ok("tnrfae".find(letter).and_then(|index| "\t\n\r\x0c\x07\x1b".chars().nth(index)));
            }
            'p' | 'P' if self.cursor.eat("{") => match self.cursor.skip_past("}") {
                true => return Ok(None),
                false => return Err(self.since(start, "this property is never closed", "add `}`")),
            },
            'k' if self.cursor.eat("<") => {
                let name = self.name(start)?;
                return match self.names.contains(name) {
                    true => Ok(None),
                    false => Err(self.since(start, "no earlier group has this name", "correct the name")),
                };
            }
            'b' | 'x' if self.cursor.rest().starts_with('{') => return Err(None),
            'p' | 'P' | 'c' | 'N' => return Err(None),
            '0' if has_digits(1, 8).is_some() => return Err(None),
            '1'..='9' => return Ok(None),
            _ if "ABDGHRSVWXZbdhsvwz".contains(letter) => return Ok(None),
            'x' => has_digits(2, 16),
            'u' => has_digits(4, 16),
            _ if letter.is_ascii_alphanumeric() => None,
            _ => return Ok(Some(letter)),
        }
        .ok_or_else(|| {
            let problem = format!("Java's regular expressions have no such escape as this `\\{letter}`");
            self.since(start, &problem, "double the backslash to match one")
        })?;
        self.cursor.at += length;
        char::from_u32(code).map(Some).ok_or(None)
    }

    fn since(&self, start: usize, problem: &str, advice: &'static str) -> Option<Flaw> {
        Some(Flaw::new(start..self.cursor.at, problem, advice))
    }
}

fn unescaped(at: usize, mark: char, problem: &str) -> Option<Flaw> {
    Some(Flaw::new(at..at + 1, format!("this `{mark}` {problem}"), ESCAPE_IT).repaired(format!("\\{mark}")))
}
