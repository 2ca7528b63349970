//! How each part of a script is coloured, for editors that see only XML text there.

use analysis::AnalysedScript;
use syntax::Span;
use syntax::bsh::{self, ExprKind, Literal};

use crate::desk::Desk;
use crate::reading::{Reading, extent_of};
use crate::symbol::{Kind, Member, Spelling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Token,
    Comment,
    String,
    Number,
    Keyword,
    Class,
    Input,
    Variable,
    Field,
    ScriptMethod,
    Method,
}

/// In file order, and disjoint. A span may cross lines.
pub fn colours(desk: Desk<'_>) -> Vec<(Span, Colour)> {
    let reading = Reading::of(desk.analyzer, desk.document);
    let extents: Vec<_> = reading.analysis.scripts.iter().map(extent_of).collect();
    let is_in_script = |span| extents.iter().any(|it| it.contains(span));
    let mut found = Vec::new();
    for occurrence in reading.occurrences().iter().filter(|it| it.spelling == Spelling::Plain) {
        let colour = match occurrence.symbol.kind {
            Kind::Token => Colour::Token,
            Kind::Named(..) | Kind::Step(_) | Kind::Unresolved(..) => continue,
            _ if !is_in_script(occurrence.span) => continue,
            Kind::Class => Colour::Class,
            Kind::Input(_) | Kind::WorkflowVariable(_) => Colour::Input,
            Kind::Local(..) | Kind::Declared(_, Member::Variable) => Colour::Variable,
            Kind::Declared(_, Member::Method) => Colour::ScriptMethod,
            Kind::Java(_, Member::Variable) => Colour::Field,
            Kind::Java(_, Member::Method) => Colour::Method,
        };
        found.push((occurrence.span, colour));
    }
    for analysed in &reading.analysis.scripts {
        found.extend(lexical(analysed).map(|(span, colour)| (analysed.source.map.to_input(span), colour)));
    }
    // Of two that overlap, the outer one stays, so a word in a string or a comment is no keyword.
    found.sort_by_key(|(span, _)| (span.start, std::cmp::Reverse(span.end)));
    found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    found
}

fn lexical<'s>(analysed: &'s AnalysedScript<'_>) -> impl Iterator<Item = (Span, Colour)> + 's {
    let (script, source) = (&analysed.script, analysed.source.text.as_str());
    let literals = script.exprs.iter().filter_map(|expr| match &expr.kind {
        ExprKind::Literal(Literal::String(_) | Literal::Char(_)) => Some((expr.span, Colour::String)),
        ExprKind::Literal(Literal::Bool(_) | Literal::Null | Literal::Void) => None,
        ExprKind::Literal(_) => Some((expr.span, Colour::Number)),
        _ => None,
    });
    let keywords =
        source.split(|c| !bsh::is_word_character(c)).filter(|word| bsh::is_keyword(word)).map(|word| {
            let start = word.as_ptr().addr() - source.as_ptr().addr();
            (Span::new(start, start + word.len()), Colour::Keyword)
        });
    script.comments.iter().map(|&span| (span, Colour::Comment)).chain(literals).chain(keywords)
}
