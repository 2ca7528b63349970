//! A double-quoted string is a template of its own, which Velocity parses when it loads the outer one.

use super::{Parsed, Parser, Token};
use crate::ParseError;
use crate::source_map::{Builder, Mapped};
use crate::velocity::ExprKind;

impl Parser<'_> {
    pub(super) fn string(&mut self) -> Parsed<ExprKind> {
        let token = self.take();
        let written = self.slice(token.start, token.end);
        if written.starts_with('\'') {
            return Ok(ExprKind::String(Vec::new()));
        }
        let content = if self.is_old() { self.old_content(token) } else { self.content(token)? };
        if !written.contains(['$', '#']) {
            return Ok(ExprKind::String(Vec::new()));
        }
        let Mapped { text, map } = content.compose(self.map);
        Ok(ExprKind::String(Parser::new(&text, &map, self.version, self.shared).template()))
    }

    /// 1.5 decodes nothing, and adds a blank so that a last `$` or `#` is text.
    fn old_content(&self, token: Token) -> Mapped {
        let text = self.slice(token.start + 1, token.end - 1);
        let mut content = Builder::starting_at(token.start + 1);
        content.copy(text);
        if !text.contains("##") {
            content.replace(0, " ");
        }
        content.finish()
    }

    fn content(&self, token: Token) -> Parsed<Mapped> {
        let mut rest = self.slice(token.start + 1, token.end - 1);
        let mut content = Builder::starting_at(token.start + 1);
        while let Some(found) = rest.find(['"', '\\']) {
            content.copy(&rest[..found]);
            rest = &rest[found..];
            let (length, decoded) = match rest.strip_prefix("\\u") {
                Some(digits) => (6, unicode(digits).ok_or_else(|| self.bad_escape(content.position()))?),
                None if rest.starts_with('"') => (2, '"'),
                None => (1, '\\'),
            };
            content.replace(length, decoded.encode_utf8(&mut [0; 4]));
            rest = &rest[length..];
        }
        content.copy(rest);
        Ok(content.finish())
    }

    fn bad_escape(&self, at: usize) -> ParseError {
        let message =
            "Between double quotes, `\\u` takes four hexadecimal digits. Single quotes keep it as it is.";
        ParseError::new(self.span(at, at + 2), message)
    }
}

/// Half of a surrogate pair is plain text, like the character that stands in for it.
fn unicode(digits: &str) -> Option<char> {
    let unit = i32::from_str_radix(digits.get(..4)?, 16).ok()? as u16;
    Some(char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER))
}
