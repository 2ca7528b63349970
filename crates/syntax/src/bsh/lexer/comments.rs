//! Comments, and the `//#include` lines that IdentityIQ reads from them.

use super::{Lexer, Lexing, line_break_length, line_length};
use crate::bsh::error::{insert, replace};
use crate::bsh::{ErrorKind, Include, SyntaxError};

impl Lexer<'_> {
    pub(super) fn line_comment(&mut self) {
        let line = &self.rest()[..line_length(self.rest())];
        if let Some(names) = line.strip_prefix("//").and_then(|it| it.trim_start().strip_prefix("#include"))
            && names.starts_with([' ', '\t'])
            && self.is_first_on_line()
        {
            self.include(line, names);
        }
        self.out.comments.push(self.span(0, line.len()));
        self.start += line.len();
        self.ends_in_line_comment = self.rest().is_empty();
        self.start += line_break_length(self.rest());
    }

    /// `names` is the end of `line`. Commas part the names, or each has its own quotes.
    fn include(&mut self, line: &str, mut names: &str) {
        let is_ignored = self.text[..self.start].trim_start().is_empty();
        loop {
            names = names.trim_start_matches([' ', '\t', ',']);
            let (body, end) = names.strip_prefix('"').map_or((names, ','), |quoted| (quoted, '"'));
            if body.is_empty() {
                return;
            }
            let (name, rest) = body.split_once(end).unwrap_or((body, ""));
            let (name, start) = (name.trim_end(), line.len() - body.len());
            let include = Include { name: name.into(), span: self.span(start, start + name.len()) };
            let list = if is_ignored { &mut self.out.ignored_includes } else { &mut self.out.includes };
            list.extend((!name.is_empty()).then_some(include));
            names = rest;
        }
    }

    fn is_first_on_line(&self) -> bool {
        let before = self.text[..self.start].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with(['\n', '\r'])
    }

    /// Only `#!` starts a comment, and only one that a line break ends.
    pub(super) fn hash(&mut self) -> Lexing {
        let rest = self.rest();
        if !rest.starts_with("#!") || line_length(rest) == rest.len() {
            let span = self.span(0, 1);
            let error = SyntaxError::new(
                ErrorKind::IllegalCharacter,
                span,
                "`#` does not start a comment. Use `//`.",
            );
            let prefix = if rest.starts_with("#include") { "//#" } else { "//" };
            let error = error.with_fix("Start the comment with `//`", vec![replace(span, prefix)]);
            if !self.is_first_on_line() {
                return Err(error.into());
            }
            self.out.errors.push(error);
        }
        self.line_comment();
        Ok(())
    }

    /// In `/**/` the stars open a doc comment, so it runs on to the next `*/`.
    pub(super) fn block_comment(&mut self) -> Lexing {
        let rest = self.rest();
        let is_doc = rest.starts_with("/**");
        let opener = if is_doc { 3 } else { 2 };
        let close = memchr::memchr_iter(b'/', &rest.as_bytes()[opener..])
            .map(|slash| opener + slash)
            .find(|&slash| slash > opener && rest.as_bytes()[slash - 1] == b'*');
        let length = match close {
            Some(slash) => slash + 1,
            None if rest.starts_with("/**/") => {
                let message =
                    "BeanShell reads `/**/` as the start of a comment that never ends. Write `/* */`.";
                let error = SyntaxError::new(ErrorKind::EmptyComment, self.span(0, 4), message);
                self.out.errors.push(error.with_fix("Write `/* */`", vec![insert(self.span(0, 2).end, " ")]));
                4
            }
            None => {
                let message = "This comment is never closed. End it with `*/`.";
                return Err(
                    SyntaxError::new(ErrorKind::UnclosedComment, self.span(0, opener), message).into()
                );
            }
        };
        let span = self.span(0, length);
        self.out.comments.push(span);
        if is_doc && close.is_some() {
            self.out.docs.push(span);
            self.after_doc = true;
        }
        self.start += length;
        Ok(())
    }
}
