//! Comments, and the `//#include` lines that IdentityIQ reads from them.

use super::{Lexer, Lexing, line_break_length, line_length};
use crate::bsh::error::{insert, replace};
use crate::bsh::{ErrorKind, Include, SyntaxError};

impl Lexer<'_> {
    pub(super) fn line_comment(&mut self) {
        let line = &self.rest()[..line_length(self.rest())];
        if let Some(after) = line.strip_prefix("//#include")
            && after.starts_with([' ', '\t'])
            && !after.trim().is_empty()
            && self.is_first_on_line()
        {
            let name = after.trim().trim_matches('"');
            let start = line.len() - after.trim_start().trim_start_matches('"').len();
            self.out.includes.push(Include { name: name.into(), span: self.span(start, start + name.len()) });
        }
        self.out.comments.push(self.span(0, line.len()));
        self.start += line.len();
        self.ends_in_line_comment = self.rest().is_empty();
        self.start += line_break_length(self.rest());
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
