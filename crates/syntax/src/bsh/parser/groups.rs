//! Pairs the brackets of a broken script, so that one left open does not take another's closer.

use crate::bsh::token::{Kind, Token};

pub(super) struct Groups {
    /// For each token, the index of its closer.
    closers: Vec<Option<u32>>,
}

struct Open {
    index: usize,
    closer: Kind,
    holds_statements: bool,
}

impl Groups {
    pub fn new(tokens: &[Token]) -> Self {
        let mut closers = vec![None; tokens.len()];
        let mut open: Vec<Open> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            if let Some(closer) = token.kind.closer() {
                let in_statements = open.last().is_none_or(|outer| outer.holds_statements);
                let holds_statements = holds_statements(token.kind, &tokens[..index], in_statements);
                open.push(Open { index, closer, holds_statements });
                continue;
            }
            let ends = |group: &mut Open| match token.kind {
                Kind::Semicolon => !group.holds_statements,
                Kind::CloseBrace => group.closer != Kind::CloseBrace,
                Kind::CloseParen => group.closer == Kind::CloseBracket,
                _ => false,
            };
            while open.pop_if(ends).is_some() {}
            if let Some(group) = open.pop_if(|group| group.closer == token.kind) {
                closers[group.index] = Some(index as u32);
            }
        }
        Self { closers }
    }

    pub fn closer(&self, opener: usize) -> Option<usize> {
        Some((*self.closers.get(opener)?)? as usize)
    }
}

/// Whether a semicolon may stand directly in the group that `opener` starts.
fn holds_statements(opener: Kind, before: &[Token], in_statements: bool) -> bool {
    let previous = |back: usize| before.len().checked_sub(back).map_or(Kind::End, |index| before[index].kind);
    match (opener, previous(1)) {
        (Kind::OpenBrace, Kind::Assign(_) | Kind::Comma) => false,
        (Kind::OpenBrace, Kind::CloseBracket) => previous(2) != Kind::OpenBracket,
        (Kind::OpenBrace, Kind::OpenBrace) => in_statements,
        (Kind::OpenBrace, _) | (Kind::OpenParen, Kind::For | Kind::Try) => true,
        _ => false,
    }
}
