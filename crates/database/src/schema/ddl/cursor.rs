//! Reading a statement's tokens from left to right. Nothing here recurses, so nesting costs no stack.

use smol_str::SmolStr;

use super::lexer::Token;

/// Why a statement could not be read.
pub(super) type Parsed<T> = Result<T, &'static str>;

pub(super) const UNKNOWN_FORM: &str = "its form is not known";

#[derive(Debug, Clone, Copy)]
pub(super) struct Cursor<'t>(pub(super) &'t [Token<'t>]);

/// A table's or index's name with the part before it.
pub(super) struct Qualified {
    pub(super) qualifier: Option<SmolStr>,
    pub(super) name: SmolStr,
}

impl<'t> Cursor<'t> {
    pub(super) fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn advance(&mut self) -> Option<Token<'t>> {
        let (first, rest) = self.0.split_first()?;
        self.0 = rest;
        Some(*first)
    }

    /// Whether the next tokens are these keywords, given with a space between them.
    pub(super) fn at(mut self, keywords: &str) -> bool {
        self.eat(keywords)
    }

    pub(super) fn at_any(self, choices: &[&str]) -> bool {
        choices.iter().any(|keywords| self.at(keywords))
    }

    pub(super) fn eat(&mut self, keywords: &str) -> bool {
        let mut ahead = *self;
        let mut expected = keywords;
        while let Some(Token::Word(word)) = ahead.advance() {
            match expected.strip_prefix(word) {
                Some("") => {
                    *self = ahead;
                    return true;
                }
                Some(rest) if rest.starts_with(' ') => expected = &rest[1..],
                _ => break,
            }
        }
        false
    }

    pub(super) fn eat_any(&mut self, choices: &[&str]) -> bool {
        choices.iter().any(|keywords| self.eat(keywords))
    }

    pub(super) fn expect(&mut self, keywords: &str) -> Parsed<()> {
        if self.eat(keywords) { Ok(()) } else { Err(UNKNOWN_FORM) }
    }

    pub(super) fn at_symbol(self, symbol: u8) -> bool {
        self.0.first() == Some(&Token::Symbol(symbol))
    }

    pub(super) fn name(&mut self) -> Parsed<SmolStr> {
        match self.advance() {
            Some(Token::Word(name) | Token::Quoted(name)) if !name.is_empty() => Ok(name.into()),
            _ => Err("a name is missing"),
        }
    }

    pub(super) fn qualified(&mut self) -> Parsed<Qualified> {
        let mut qualified = Qualified { qualifier: None, name: self.name()? };
        while self.at_symbol(b'.') {
            self.advance();
            qualified = Qualified { qualifier: Some(qualified.name), name: self.name()? };
        }
        Ok(qualified)
    }

    /// What is inside the parentheses that come next.
    pub(super) fn group(&mut self) -> Parsed<Self> {
        if !self.at_symbol(b'(') {
            return Err("a list in parentheses is missing");
        }
        let inside = &self.0[1..];
        let length = position_outside_parentheses(inside, b')').ok_or("a parenthesis is not closed")?;
        self.0 = &inside[length + 1..];
        Ok(Self(&inside[..length]))
    }

    /// Passes over one token, or one group in parentheses.
    pub(super) fn skip(&mut self) -> Parsed<()> {
        if self.at_symbol(b'(') {
            self.group()?;
        } else {
            self.advance();
        }
        Ok(())
    }

    /// The parts between commas. SQL Server allows a comma after the last.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        let mut rest = Some(self.0);
        std::iter::from_fn(move || {
            let tokens = rest?;
            let comma = position_outside_parentheses(tokens, b',');
            rest = comma.map(|comma| &tokens[comma + 1..]).filter(|rest| !rest.is_empty());
            Some(Self(&tokens[..comma.unwrap_or(tokens.len())]))
        })
    }

    /// The tokens as text, spaced the same however the script spaced them.
    pub(super) fn spelled(self) -> SmolStr {
        let mut text = smol_str::SmolStrBuilder::new();
        let mut needs_space = false;
        for token in self.0 {
            match token {
                Token::Word(word) | Token::Quoted(word) => {
                    text.push_str(if needs_space { " " } else { "" });
                    text.push_str(word);
                }
                Token::Symbol(symbol) => text.push(char::from(*symbol)),
                Token::Text(_) | Token::Unclosed => text.push_str("'…'"),
            }
            needs_space = !matches!(token, Token::Symbol(b'(' | b',' | b'.' | b'\\'));
        }
        text.finish()
    }
}

fn position_outside_parentheses(tokens: &[Token<'_>], symbol: u8) -> Option<usize> {
    let mut depth = 0_usize;
    tokens.iter().position(|token| {
        let found = depth == 0 && *token == Token::Symbol(symbol);
        match token {
            Token::Symbol(b'(') => depth += 1,
            Token::Symbol(b')') => depth = depth.saturating_sub(1),
            _ => {}
        }
        found
    })
}
