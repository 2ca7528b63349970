//! Secrets in code: the strings that are assigned to a secret's name, compared with it or passed as one.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::names::{Naming, naming};
use super::quotes::{before_quote, opening_quote};
use super::scanner::{Scanner, is_word, last_word};

/// Calls whose result is their argument in another form.
const WRAPPERS: [&str; 7] = ["String", "valueOf", "decrypt", "encrypt", "decode", "nvl", "SecureString"];
const LAST_ARGUMENT_TAKERS: [&str; 7] =
    ["getConnection", "login", "bind", "authenticate", "Credentials", "PasswordAuthentication", "asicAuth"];
const SETTERS: [&str; 8] =
    ["put", "set", "add", "with", "header", "AttributeRequest", "equals", "nullSafeEq"];
/// How deep an expression is followed.
const MAX_BRACKETS: usize = 8;
/// A variable may be assigned in several branches before it is used.
const ASSIGNMENTS_FOLLOWED: usize = 3;

/// The words that a text declares or assigns, with the places of the strings and names that they get.
pub(super) type Variables<'t> = FxHashMap<&'t str, Vec<usize>>;

impl<'t> Scanner<'t> {
    pub(super) fn in_code(&mut self, name: Range<usize>, naming: Naming) {
        let (before, after) = (self.line_before(name.start), self.after(name.end));
        if after.starts_with('(') && !after.starts_with("()") {
            let is_getter =
                ["get", "read"].iter().any(|it| last_word(&self.text[name.clone()]).starts_with(it));
            self.arguments(name.end + 1, if is_getter { Naming::Mentions } else { naming });
            return;
        }
        let quote = opening_quote(after);
        let end = name.end + quote.map_or(0, str::len);
        let outside = if quote.is_some() { before_quote(before) } else { Some(before) };
        let call = outside.and_then(|it| it.trim_end().strip_suffix('('));

        if let Some(assigned) = outside.and_then(|it| it.trim_end().strip_suffix('='))
            && quote.is_some()
            && naming == Naming::Holds
            && self.after(end).starts_with(';')
        {
            self.key_names.insert(last_word(assigned.trim_end()));
        }

        let next = self.skip_blanks(end);
        if self.after(next).starts_with(',') {
            let is_setter =
                call.map(last_word).is_some_and(|it| SETTERS.iter().any(|set| it.starts_with(set)));
            self.arguments(next + 1, if is_setter { naming } else { Naming::Mentions });
        }
        let next = self.skip(end, |c| "()] ".contains(c));
        let rest = self.after(next);
        let comparison = [".equals(", ".equalsIgnoreCase(", "===", "==", "!="];
        if let Some(operator) = comparison.iter().find(|it| rest.starts_with(**it)) {
            self.expression(next + operator.len(), naming);
        }
        // `"…".equals(user.get("password"))`
        if let Some((compared, between)) = before.rsplit_once(".equals")
            && between.chars().all(|c| is_word(c) || "(.\"'&;".contains(c))
        {
            self.literal_before(name.start - before.len() + compared.len(), naming);
        }
    }

    /// Reads a call that takes a secret without saying so. `at` is past its bracket.
    pub(super) fn taker(&mut self, callee: &str, at: usize) -> bool {
        if callee.ends_with("crypt") || callee.ends_with("KeySpec") {
            self.expression(at, Naming::Holds);
        } else if LAST_ARGUMENT_TAKERS.iter().any(|taker| callee.ends_with(taker)) {
            if let Some(last) = self.arguments(at, Naming::Mentions).filter(|&last| last > at) {
                self.expression(last, Naming::Holds);
            }
        } else {
            return false;
        }
        true
    }

    /// Hides the strings of a call's arguments from `at` on. Returns where the last one starts.
    fn arguments(&mut self, mut at: usize, naming: Naming) -> Option<usize> {
        const MAX_ARGUMENTS: usize = 6;
        for _ in 0..MAX_ARGUMENTS {
            let end = self.expression(at, naming);
            if !self.after(end).starts_with(',') {
                return Some(at);
            }
            at = end + 1;
        }
        None
    }

    /// Hides the strings that make up the expression at `at`, and returns its end.
    pub(super) fn expression(&mut self, at: usize, outer: Naming) -> usize {
        let start = self.skip(at, char::is_whitespace);
        let limit = start + self.after(start).len();
        let (mut at, mut brackets, mut after_operand) = (start, Vec::new(), false);
        while let Some(c) =
            self.text[at..].chars().next().filter(|_| at < limit && brackets.len() <= MAX_BRACKETS)
        {
            let (naming, is_outermost) = (brackets.last().copied().unwrap_or(outer), brackets.is_empty());
            let adjoins = at > start && self.text[..at].ends_with(|c| is_word(c) || c == ')');
            let quoted = opening_quote(&self.text[at..]).is_some();
            if (quoted || is_word(c)) && after_operand && is_outermost || quoted && adjoins {
                break;
            }
            if let Some(literal) = self.literal(at) {
                self.hide(literal.value, naming);
                (at, after_operand) = (literal.end, true);
                continue;
            }
            if is_word(c) {
                let word = &self.text[at..self.skip(at, is_word)];
                let rest = self.after(at + word.len());
                let is_alone = rest.starts_with([';', ')', ',']) || rest.starts_with(".toCharArray()");
                if at == start && is_alone && outer == Naming::Holds {
                    self.carriers.push((word, at));
                }
                (at, after_operand) = (at + word.len(), word != "new");
                continue;
            }
            match c {
                '(' | '[' => {
                    let is_same = !adjoins || WRAPPERS.contains(&last_word(self.before(at)));
                    brackets.push(if is_same { naming } else { Naming::Mentions });
                }
                ')' | ']' if brackets.pop().is_none() => break,
                ',' | '&' | '|' | '>' | '/' if is_outermost => break,
                ';' | '{' | '}' | '<' => break,
                '\n' if is_outermost && !self.continues(at) => break,
                _ => {}
            }
            after_operand &= c.is_whitespace();
            at += c.len_utf8();
        }
        at
    }

    /// Whether the expression goes on past the line break at `at`.
    fn continues(&self, at: usize) -> bool {
        self.before(at).trim_end().ends_with(['+', '?', ':'])
            || self.after(at).trim_start().starts_with(['+', '?', ':', '.'])
    }

    /// Hides the string that ends at `end`.
    pub(super) fn literal_before(&mut self, end: usize, naming: Naming) {
        let line = self.line_before(end);
        let Some(inside) = before_quote(line) else { return };
        let quote = &line[inside.len()..];
        if let Some(opening) = inside.rfind(quote) {
            self.hide(end - line.len() + opening + quote.len()..end - quote.len(), naming);
        }
    }

    /// Hides the string of `KEY = "password"; put(KEY, "…");`.
    pub(super) fn follow_key_names(&mut self) {
        if self.key_names.is_empty() {
            return;
        }
        for (comma, _) in self.text.match_indices(',') {
            let word = last_word(self.before(comma));
            if self.key_names.contains(word) && !word.is_empty() {
                self.in_code(comma - word.len()..comma, Naming::Holds);
            }
        }
    }

    /// Hides the string of `word = "…"; setPassword(word);`.
    pub(super) fn follow_carriers(&mut self) {
        let mut followed = FxHashSet::default();
        while let Some((word, used)) = self.carriers.pop() {
            if word == "null" || naming(word) == Some(Naming::Holds) {
                continue;
            }
            let Some(values) = self.variables().get(word) else { continue };
            let end = values.partition_point(|&value| value < used).max(1).min(values.len());
            let nearest = values[end.saturating_sub(ASSIGNMENTS_FOLLOWED)..end].to_vec();
            for value in nearest.into_iter().filter(|&value| followed.insert(value)) {
                self.expression(value, Naming::Holds);
            }
        }
    }

    pub(super) fn variables(&mut self) -> &Variables<'t> {
        let variables = self.variables.take().unwrap_or_else(|| self.find_variables());
        self.variables.insert(variables)
    }

    fn find_variables(&self) -> Variables<'t> {
        let mut variables = Variables::default();
        for (at, sign) in self.text.match_indices(['=', ',', ')', ';', ':']) {
            let before = self.before(at).trim_end_matches(' ');
            let word = last_word(before);
            let typed = before[..before.len() - word.len()].strip_suffix(' ');
            if sign == "=" {
                let value = self.skip(at + 1, char::is_whitespace);
                let end = self.literal(value).map_or_else(|| self.skip(value, is_word), |it| it.end);
                let is_statement = self.after(end).trim_start().starts_with([';', '+']);
                variables.entry(word).or_default().extend(is_statement.then_some(value));
            } else if typed.is_some_and(|it| it.ends_with(|c| is_word(c) || c == ']' || c == '>')) {
                variables.entry(word).or_default();
            }
        }
        variables
    }
}
