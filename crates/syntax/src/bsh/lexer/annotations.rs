//! Reports annotations and takes them out of the tokens, so that the grammar need not know them.

use super::Lexed;
use crate::bsh::error::delete;
use crate::bsh::token::{Kind, Token, group_length};
use crate::bsh::{ErrorKind, SyntaxError};

pub(super) fn strip(lexed: &mut Lexed) {
    let tokens = &mut lexed.tokens;
    let Some(first) = tokens.iter().position(|token| token.kind == Kind::At) else { return };
    let (mut read, mut kept) = (first, first);
    while read < tokens.len() {
        if tokens[read].kind != Kind::At {
            tokens[kept] = tokens[read];
            (read, kept) = (read + 1, kept + 1);
            continue;
        }
        // The parser stops at any other `@`, so what follows it does not matter.
        let Some(length) = annotation_length(&tokens[read..]) else { break };
        let span = tokens[read].span.cover(tokens[read + length - 1].span);
        let error =
            SyntaxError::new(ErrorKind::Annotation, span, "BeanShell has no annotations. Remove this one.");
        lexed.errors.push(error.with_fix("Remove the annotation", vec![delete(span)]));
        tokens[read + length].after_doc |= tokens[read].after_doc;
        read += length;
    }
    tokens.drain(kept..read);
}

fn annotation_length(tokens: &[Token]) -> Option<usize> {
    if tokens[1].kind != Kind::Ident || tokens[1].span.start != tokens[0].span.end {
        return None;
    }
    let mut length = 2;
    while tokens[length].kind == Kind::Dot && tokens[length + 1].kind == Kind::Ident {
        length += 2;
    }
    match tokens[length].kind {
        Kind::OpenParen => Some(length + group_length(&tokens[length..])?),
        _ => Some(length),
    }
}
