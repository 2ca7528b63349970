//! Splits a script into statements and tokens, as each database's command-line client would.

use memchr::{memchr, memchr2, memmem};

use crate::schema::Dialect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'s> {
    /// A keyword, a bare name or a number.
    Word(&'s str),
    /// A name without its quotes or brackets.
    Quoted(&'s str),
    /// A string literal without its quotes.
    Text(&'s str),
    Symbol(u8),
    /// A quote or comment that runs to the end of the script.
    Unclosed,
}

#[derive(Debug)]
pub(super) struct Statement<'s> {
    pub(super) offset: usize,
    pub(super) text: &'s str,
    pub(super) tokens: Vec<Token<'s>>,
}

/// Takes a script in lower case.
pub(super) struct Statements<'s> {
    script: &'s str,
    position: usize,
    dialect: Dialect,
}

impl<'s> Statements<'s> {
    pub(super) fn new(script: &'s str, dialect: Dialect) -> Self {
        Self { script, position: 0, dialect }
    }

    fn rest(&self) -> &'s [u8] {
        &self.script.as_bytes()[self.position..]
    }

    fn rest_of_line(&self) -> &'s [u8] {
        let rest = self.rest();
        &rest[..memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())]
    }

    /// Skips space and comments, and says whether a line ended among them.
    fn skip_blanks(&mut self) -> bool {
        let mut saw_line_end = false;
        loop {
            self.position += match self.rest() {
                [b'\n' | b'\r', ..] => {
                    saw_line_end = true;
                    1
                }
                [byte, ..] if byte.is_ascii_whitespace() => 1,
                [b'-', b'-', ..] => self.rest_of_line().len(),
                [b'#', ..] if self.dialect == Dialect::MySql => self.rest_of_line().len(),
                [b'/', b'*', comment @ ..] => match memmem::find(comment, b"*/") {
                    Some(length) => length + 4,
                    None => return saw_line_end,
                },
                _ => return saw_line_end,
            };
        }
    }

    /// The length of a `GO` or `/` that stands alone on its line.
    fn batch_separator(&self) -> Option<usize> {
        let length = match self.rest() {
            [b'g', b'o', ..] => 2,
            [b'/', ..] => 1,
            _ => return None,
        };
        let after = self.rest_of_line()[length..].trim_ascii();
        (after.is_empty() || after == b";" || after.starts_with(b"--")).then_some(length)
    }

    /// SQL Server needs no terminator, and clients' own commands have none.
    fn opens_statement(&self) -> bool {
        ["create ", "alter table ", "drop table ", "\\"]
            .iter()
            .any(|start| self.rest().starts_with(start.as_bytes()))
    }

    fn token(&mut self) -> Token<'s> {
        let is_word =
            |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$') || !byte.is_ascii();
        match self.rest() {
            [b'\'', ..] => self.delimited(1, b"'").map_or(Token::Unclosed, Token::Text),
            [b'$', b'$', ..] if self.dialect == Dialect::PostgreSql => {
                self.delimited(2, b"$$").map_or(Token::Unclosed, Token::Text)
            }
            [quote @ (b'"' | b'`'), ..] => {
                self.delimited(1, &[*quote]).map_or(Token::Unclosed, Token::Quoted)
            }
            [b'[', ..] if self.dialect == Dialect::SqlServer => {
                self.delimited(1, b"]").map_or(Token::Unclosed, Token::Quoted)
            }
            [b'/', b'*', ..] => self.delimited(2, b"*/").map_or(Token::Unclosed, Token::Text),
            rest if is_word(&rest[0]) => {
                let start = self.position;
                self.position += rest.iter().take_while(|byte| is_word(byte)).count();
                Token::Word(&self.script[start..self.position])
            }
            rest => {
                self.position += 1;
                Token::Symbol(rest[0])
            }
        }
    }

    /// A doubled quote reads as two literals side by side, which ends in the same place.
    fn delimited(&mut self, opener_length: usize, closer: &[u8]) -> Option<&'s str> {
        let start = self.position + opener_length;
        let inside = &self.script.as_bytes()[start..];
        let length = if let [byte] = closer { memchr(*byte, inside) } else { memmem::find(inside, closer) };
        self.position = length.map_or(self.script.len(), |length| start + length + closer.len());
        length.map(|length| &self.script[start..start + length])
    }
}

impl<'s> Iterator for Statements<'s> {
    type Item = Statement<'s>;

    fn next(&mut self) -> Option<Statement<'s>> {
        let mut tokens = Vec::with_capacity(32);
        let mut offset = self.position;
        loop {
            let starts_line = self.skip_blanks() || tokens.is_empty();
            let ends_here = match tokens.first() {
                Some(Token::Symbol(b'\\')) => starts_line,
                Some(_) => starts_line && self.opens_statement(),
                None => {
                    offset = self.position;
                    false
                }
            };
            if ends_here || self.rest().is_empty() {
                break;
            }
            let separator = if starts_line { self.batch_separator() } else { None };
            match separator.or((self.rest()[0] == b';').then_some(1)) {
                Some(length) => {
                    self.position += length;
                    if !tokens.is_empty() {
                        break;
                    }
                }
                None => tokens.push(self.token()),
            }
        }
        (!tokens.is_empty()).then(|| Statement { offset, text: &self.script[offset..self.position], tokens })
    }
}
