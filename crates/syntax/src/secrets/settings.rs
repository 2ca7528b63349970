//! Secrets after `name =` or `name:`, in properties, `.env`, YAML, JSON, shell, connection strings and prose.

use std::ops::Range;

use super::names::{Naming, naming};
use super::quotes::{before_quote, opening_quote};
use super::scanner::{Scanner, is_word, last_word};
use super::values::looks_made_up;

/// Words that may open a line which sets one value.
const SETTING_WORDS: [&str; 7] = ["", "export", "set", "SET", "env", "ENV", "ARG"];
/// How far into a sentence the secret that it speaks of is looked for.
const PROSE_WORDS: usize = 6;

impl Scanner<'_> {
    pub(super) fn in_settings(&mut self, name: Range<usize>, mut naming: Naming) {
        let before = self.line_before(name.start);
        let quote = opening_quote(self.after(name.end));
        let end = self.skip(name.end + quote.map_or(0, str::len), |c| c == ']');
        let sign = self.skip_blanks(end);
        let rest = self.after(sign);
        if quote.is_some() && sign > end && before_quote(before).is_none() {
            naming = Naming::Mentions;
        }
        if ["==", "::", "://"].iter().any(|it| rest.starts_with(it)) {
            return;
        }
        let lead = before_quote(before).unwrap_or(before);
        if let Some(operator) = ["=>", ":=", ":-", "+=", "=", ":"].iter().find(|it| rest.starts_with(**it)) {
            let opens_line = SETTING_WORDS.contains(&lead.trim_matches(|c: char| !is_word(c)))
                && !lead.contains(['"', '(', '{'])
                && (quote.is_some() || lead == before);
            self.value(name, sign + operator.len(), opens_line, naming);
        } else if matches!(last_word(lead.trim_end_matches([' ', ':', '"'])), "name" | "key") {
            // `name: DB_PASSWORD`, and then `value: …`.
            let next = self.skip(end, |c| c.is_whitespace() || c == ',' || c == '"');
            let sign = self.skip(self.skip(next, is_word), |c| c == '"');
            if self.after(next).starts_with("value") && self.after(sign).starts_with(':') {
                self.value(next..sign, sign + 1, true, naming);
            }
        } else if quote.is_none() && sign > end {
            self.after_space(name, sign, naming);
        }
    }

    /// `opens_line` says that the line is there to set this one value.
    pub(super) fn value(&mut self, name: Range<usize>, at: usize, opens_line: bool, naming: Naming) {
        let (start, is_colon) = (self.skip_blanks(at), self.text[..at].ends_with(':'));
        let line = self.line_after(start).trim_end();
        if let Some(end) = self.closing_quote(start) {
            if let Some(it) = self.literal(self.skip(end, |c| c == ' ' || c == '+'))
                && self.after(end).trim_start().starts_with('+')
            {
                self.hide(it.value, naming);
            }
        } else if is_colon && opens_line && matches!(line, "" | "|" | "|-" | ">" | ">-") {
            self.block(name.start, start + line.len(), !line.is_empty(), naming);
        } else if opening_quote(self.after(start).trim_start()).is_some() {
            self.expression(start, naming);
        } else if start == name.end + 1
            && (self.text[..name.start].ends_with(['?', '&', ';']) || self.is_within("\"", name.start))
        {
            self.hide(start..self.skip(start, |c| !c.is_whitespace() && !";&\"<\\".contains(c)), naming);
        } else if self.is_code(start, line) {
            self.expression(start, naming);
        } else if opens_line {
            self.rest_of_line(start, naming);
        } else {
            let word = self.word(start);
            let is_last = !self.line_after(word.end).trim_start().starts_with(char::is_alphabetic);
            self.hide(word, if is_colon && !is_last { Naming::Mentions } else { naming });
        }
    }

    /// Tells `password = other;` and `password = read()` from a secret that lacks its quotes.
    fn is_code(&mut self, start: usize, line: &str) -> bool {
        let tail = line.trim_start_matches(|c| is_word(c) || c == '.');
        let head = &line[..line.len() - tail.len()];
        let goes_on = self.after(start + line.len()).trim_start().starts_with(['.', '+', '?']);
        let is_ended = line.ends_with([';', ')', ']', ',', '(', '{', '+', '?'])
            || ["; ", ";<", ";]]", ";\"", ";}", ";//", ") ", ", "].iter().any(|end| tail.contains(end));
        if !is_ended && !goes_on {
            return false;
        }
        if head.is_empty() {
            return tail.starts_with(['(', '[', '{']) || tail.starts_with('!') && tail.contains('(');
        }
        if tail.starts_with([';', ',', ')']) || tail.is_empty() {
            let is_number = head.len() < 4 && head.chars().all(|c| c.is_ascii_digit());
            let is_named = head.chars().all(|c| !c.is_numeric()) && naming(head).is_some();
            return is_number
                || is_named
                || matches!(head, "null" | "true" | "false")
                || head.contains('.') && !looks_made_up(head)
                || self.variables().contains_key(head);
        }
        let operators = ["(", "[", "+", "?", "==", "!=", "&&", "||", "instanceof "];
        head == "new" || operators.iter().any(|operator| tail.trim_start().starts_with(operator))
    }

    /// A backslash at the end carries a property on to the next line.
    fn rest_of_line(&mut self, start: usize, naming: Naming) {
        let mut end = start;
        loop {
            end += self.line_after(end).len();
            let rest = &self.text[end..];
            match rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')) {
                Some(next) if self.text[..end].ends_with('\\') => end = self.text.len() - next.len(),
                _ => break,
            }
        }
        let value = &self.text[start..end];
        let value = ["]]>", "</", " -->"].iter().fold(value, |it, end| it.split(end).next().unwrap_or(it));
        self.hide(start..start + value.trim_end().trim_end_matches(';').len(), naming);
    }

    /// The lines of YAML that are indented under a key.
    fn block(&mut self, key: usize, mut at: usize, is_text: bool, naming: Naming) {
        let indentation = self.line_before(key).len();
        loop {
            at = self.skip(at, char::is_whitespace);
            let line = self.line_after(at).trim_end();
            let is_nested = !is_text && (line.contains(": ") || line.ends_with([':', ';']));
            if line.is_empty() || self.line_before(at).len() <= indentation || is_nested {
                return;
            }
            self.hide(
                at..at + line.len(),
                if is_text || !line.contains(' ') { naming } else { Naming::Mentions },
            );
            at += line.len();
        }
    }

    /// `--password …`, a property with a space for its sign, or a sentence.
    fn after_space(&mut self, name: Range<usize>, mut at: usize, naming: Naming) {
        let (written, line) = (&self.text[name.clone()], self.line_after(at).trim_end());
        let is_property = written.contains('.')
            && self.line_before(name.start).is_empty()
            && !line.contains([' ', ';', '(', '{']);
        if written.starts_with('-') && !line.starts_with(['-', '<']) || is_property {
            return self.argument(at, naming);
        }
        let limit = at + line.len();
        for index in 0..PROSE_WORDS {
            let rest = self.line_after(at);
            if at >= limit || self.closing_quote(at).is_some() || rest.starts_with(['+', '(', '<']) {
                return;
            }
            let is_told = self.before(at).ends_with(": ") || index == 1 && self.before(at).ends_with(" is ");
            let literal = self.literal(at);
            let is_stated = literal.is_some() && (index == 0 || is_told);
            let (value, end) =
                literal.map_or_else(|| (self.word(at), self.word(at).end), |it| (it.value, it.end));
            if is_stated || !self.text[value.clone()].contains(['=', '.', '/']) {
                self.hide(value, if is_stated { naming } else { Naming::Mentions });
            }
            at = self.skip(end, |c| " \t,.".contains(c));
        }
    }

    /// Hides one argument of a command.
    pub(super) fn argument(&mut self, at: usize, naming: Naming) {
        if self.closing_quote(at).is_none() {
            self.hide(self.literal(at).map_or_else(|| self.word(at), |it| it.value), naming);
        }
    }

    /// What stands before the next space, without the punctuation that ends it.
    pub(super) fn word(&self, start: usize) -> Range<usize> {
        let word = &self.text[start..self.skip(start, |c| !c.is_whitespace() && c != '"')];
        let word = ["</", "]]>", "-->", "&quot;", "/>"]
            .iter()
            .fold(word, |it, end| it.split(end).next().unwrap_or(it));
        start..start + word.trim_end_matches([';', ',', ')', '.', '\\', '`']).len()
    }
}
