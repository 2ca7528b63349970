//! The names that the deployment, a workflow or a build defines.

use std::collections::BTreeSet;

use analysis::{Analyzer, known_names};
use deployment::Document;
use deployment::artifact::workflow::Callables;
use deployment::facts::NameKind;
use syntax::{Span, bsh};

use super::{Completion, Completions, PROBE};
use crate::reading::{Reading, with_markup};
use crate::symbol::{Kind, Member, Occurrence, Role, Shape, Spelling};

const TOKEN_MARK: &str = "%%";

pub(super) fn tokens(analyzer: &Analyzer, document: &Document, offset: u32) -> Option<Completions> {
    let (before, after) = document.text.split_at(offset as usize);
    let is_in_name = |c: char| c.is_alphanumeric() || "_.-".contains(c);
    let opened = before.trim_end_matches(is_in_name).strip_suffix(TOKEN_MARK)?;
    if opened.trim_end_matches(is_in_name).ends_with(TOKEN_MARK) {
        return None;
    }
    let rest = after.trim_start_matches(is_in_name).strip_prefix(TOKEN_MARK).unwrap_or(after);
    let targets = analyzer.project_of(&document.path)?.targets();
    let names: BTreeSet<_> = targets.iter().flat_map(|target| target.tokens()).collect();
    let items = names.into_iter().map(|name| Completion::new(name, Shape::Value)).collect();
    Some(Completions {
        span: Span::new(opened.len(), document.text.len() - rest.len()),
        items,
        is_partial: false,
    })
}

/// The reading has the probe at `offset`.
pub(super) fn at(reading: &Reading<'_>, offset: u32) -> Option<Completions> {
    let Occurrence { span, symbol, role, spelling, expression } = reading.occurrence_at(offset + 1)?;
    let own = |shape| {
        let is_defined = |it: &&Occurrence| it.symbol.kind == symbol.kind && it.role == Role::Definition;
        (
            reading.occurrences().iter().filter(is_defined).map(|it| it.symbol.name.to_string()).collect(),
            shape,
        )
    };
    let (names, shape): (BTreeSet<String>, _) = match &symbol.kind {
        _ if *role == Role::Definition || expression.is_some() => return None,
        Kind::Step(_) => own(Shape::Step),
        Kind::WorkflowVariable(_) => own(Shape::Variable),
        Kind::Unresolved(_, Member::Method) if reading.script_at(offset).is_none() => {
            (calls(reading, offset)?, Shape::Method)
        }
        Kind::Named(kind, scope) => {
            let (mut names, shape) =
                own(if matches!(kind, NameKind::Object(_)) { Shape::Object } else { Shape::Field });
            names.extend(known_names(reading.analyzer, kind, scope));
            (names, shape)
        }
        _ => return None,
    };
    let item = |name: String| {
        let text = (*spelling == Spelling::InJavaString).then(|| bsh::escape_string(&name));
        Completion { text, ..Completion::new(name, shape) }
    };
    let end = span.end.checked_sub(PROBE.len() as u32).filter(|&end| end >= offset)?;
    let span = Span { start: span.start.min(offset), end };
    Some(Completions { span, items: names.into_iter().map(item).collect(), is_partial: false })
}

fn calls(reading: &Reading<'_>, offset: u32) -> Option<BTreeSet<String>> {
    with_markup(reading.document, |artifact, text| {
        let cursor = Span { start: offset, end: offset };
        let workflow = artifact.workflows().find(|it| text.map.to_input(it.span()).contains(cursor))?;
        Some(
            Callables::of(reading.analyzer.classpath(), workflow).method_names().map(str::to_owned).collect(),
        )
    })?
}
