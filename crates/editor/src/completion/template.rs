//! The names and members that a Velocity reference can have.

use analysis::Members;
use syntax::Span;

use super::{Completion, Completions};
use crate::reading::{Reading, offset_in};
use crate::symbol::Shape;

/// The reading has the probe at `offset`.
pub(super) fn at(reading: &Reading<'_>, offset: u32) -> Option<Completions> {
    let probe = Span { start: offset, end: offset + 1 };
    let mut templates = reading.analysis.templates.iter();
    let template =
        templates.find(|it| it.source.map.to_input(Span::new(0, it.source.text.len())).contains(probe))?;
    let cursor = offset_in(&template.source, offset);
    let before = &template.source.text[..cursor as usize];
    let start = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let items = if let Some(receiver) = start.strip_suffix('.') {
        // A call's value is found at its name.
        let name =
            receiver.strip_suffix(')').and_then(|it| it.rsplit_once('(')).map_or(receiver, |(name, _)| name);
        let (members, value) = (Members::of(reading.analyzer), template.value_at(name.len() as u32)?);
        let properties =
            members.property_names(value).into_iter().map(|it| Completion::new(it, Shape::Field));
        properties
            .chain(members.method_names(value).into_iter().map(|it| Completion::new(it, Shape::Method)))
            .collect()
    } else if start.trim_end_matches(['{', '!']).ends_with('$') {
        let item = |(name, value): (&str, &analysis::Value)| Completion {
            detail: (!value.types.is_empty()).then(|| value.label()),
            ..Completion::new(name, Shape::Variable)
        };
        template.names_at(cursor).into_iter().map(item).collect()
    } else {
        return None;
    };
    Some(Completions::after(before.len() - start.len(), offset, items))
}
