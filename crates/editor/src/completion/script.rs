//! What a script may say at the cursor: a member after a dot, and otherwise any name in scope.

use std::collections::BTreeSet;

use analysis::AnalysedScript;
use deployment::Document;
use syntax::Span;
use syntax::bsh::{self, ExprId, ExprKind, Literal, Node, StmtKind};

use super::{Completion, Completions, PROBE, classes, members, with_probe};
use crate::hover::input_of;
use crate::reading::{Reading, offset_in};
use crate::symbol::Shape;

const KEYWORDS: &str = "boolean break catch continue else false finally for if import instanceof int long new null \
    return throw true try void while";

/// The reading has the probe at `offset`, and `document` does not.
pub(super) fn at(reading: &Reading<'_>, document: &Document, offset: u32) -> Option<Completions> {
    let (analysed, cursor) = reading.script_at(offset)?;
    let (script, before) = (&analysed.script, &analysed.source.text[..cursor as usize]);
    let probe = Span::new(cursor as usize, cursor as usize + PROBE.len());
    let is_string =
        |it: &bsh::Expr| matches!(it.kind, ExprKind::Literal(Literal::String(_))) && it.span.contains(probe);
    if script.comments.iter().any(|it| it.contains(probe)) || script.exprs.iter().any(is_string) {
        return None;
    }
    let start = before.trim_end_matches(bsh::is_word_character);
    let typed = &before[start.len()..];
    let Some(before_dot) = start.trim_end().strip_suffix('.') else {
        return Some(in_scope(reading, analysed, probe, typed, offset));
    };
    let path = &before_dot[before_dot.trim_end_matches(|c| c == '.' || bsh::is_word_character(c)).len()..];
    let items = after_dot(reading, offset)
        .or_else(|| classes::below(reading.analyzer.classpath(), Some(path).filter(|it| !it.is_empty())?))
        // With the line after it, `name.` reads as the type of a declaration until it is made a statement.
        .or_else(|| after_dot(&Reading::of(reading.analyzer, &with_probe(document, offset, "();")), offset));
    let items = items.unwrap_or_else(|| members::of_object(reading.analyzer.classpath()));
    Some(Completions::after(typed.len(), offset, items))
}

fn after_dot(reading: &Reading<'_>, offset: u32) -> Option<Vec<Completion>> {
    let (analysed, _) = reading.script_at(offset)?;
    let cursor = Span::empty_at(offset_in(&analysed.source, offset) as usize);
    let receiver = |id: ExprId| match &analysed.script[id].kind {
        ExprKind::Field { target: receiver, name }
        | ExprKind::Call { receiver: Some(receiver), name, .. } => {
            name.span.contains(cursor).then_some(*receiver)
        }
        _ => None,
    };
    members::of(reading.analyzer.classpath(), analysed, analysed.script.expr_ids().find_map(receiver)?)
}

fn in_scope(
    reading: &Reading<'_>,
    analysed: &AnalysedScript<'_>,
    probe: Span,
    typed: &str,
    offset: u32,
) -> Completions {
    let AnalysedScript { script, model, position, libraries, .. } = analysed;
    let nodes = script.expr_ids().map(Node::Expr).chain(script.stmt_ids().map(Node::Stmt));
    let around = nodes
        .filter(|&node| script.span(node).contains(probe))
        .min_by_key(|&node| script.span(node).range().len());
    if around.is_some_and(
        |node| matches!(node, Node::Stmt(id) if matches!(script[id].kind, StmtKind::Import { .. })),
    ) {
        let items = classes::below(reading.analyzer.classpath(), "").unwrap_or_default();
        return Completions::after(typed.len(), offset, items);
    }
    let visible = around.map(|node| model.variables.visible_at(model.places.get(node), &model.places));
    let variables: BTreeSet<_> = visible.into_iter().flatten().chain(position.available_names()).collect();
    let variable = |name: &str| {
        let declared = model
            .variables
            .named(name)
            .flat_map(|it| &it.writes)
            .find_map(|it| it.declaration?.type_ref(script));
        let detail = declared.map(ToString::to_string).or_else(|| Some(position.type_of(name)?.to_string()));
        let documentation = input_of(reading.analyzer, position, name).map(|it| it.description.clone());
        Completion { detail, documentation, ..Completion::new(name, Shape::Variable) }
    };
    let method = |name: &str| Completion {
        detail: libraries.iter().rfind(|it| it.defines_method(name)).map(|it| it.name.to_string()),
        ..Completion::new(name, Shape::Method)
    };
    let methods: BTreeSet<_> = model.method_names().collect();
    let mut items: Vec<_> =
        variables.into_iter().map(variable).chain(methods.into_iter().map(method)).collect();
    items.extend(KEYWORDS.split(' ').map(|word| Completion::new(word, Shape::Keyword)));
    let word = Span { start: probe.start - typed.len() as u32, ..probe };
    items.extend(classes::starting_with(reading, analysed, typed, word));
    Completions { is_partial: true, ..Completions::after(typed.len(), offset, items) }
}
