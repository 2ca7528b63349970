//! The properties that a filter, a report or a projection can name.

use analysis::{unknown_properties_in, unknown_properties_in_script};
use deployment::stored::Storage;
use smol_str::SmolStr;
use syntax::Span;
use syntax::source_map::SourceMap;

use super::{Completion, Completions};
use crate::reading::{Reading, with_markup};
use crate::symbol::Shape;

/// The reading has the probe at `offset`, so the name there is no property.
pub(super) fn at(reading: &Reading<'_>, offset: u32) -> Option<Completions> {
    let at_probe = |unknown: Vec<(Span, SmolStr)>, map: &SourceMap| {
        let mut placed = unknown.into_iter().map(|(span, class)| (map.to_input(span), class));
        placed.find(|(span, _)| span.contains(Span { start: offset, end: offset + 1 }))
    };
    let (span, class) = match reading.script_at(offset) {
        Some((script, _)) => {
            at_probe(unknown_properties_in_script(reading.analyzer, script), &script.source.map)
        }
        None => with_markup(reading.document, |artifact, text| {
            at_probe(unknown_properties_in(reading.analyzer, artifact), &text.map)
        })?,
    }?;
    let properties = reading.analyzer.deployment(None).query_class(&class)?.properties;
    let searchable =
        properties.into_iter().filter(|(_, it)| matches!(it.storage, Storage::Stored | Storage::Unsure));
    let items = searchable.map(|(name, property)| Completion {
        detail: property.ty.map(|ty| format!("{ty:#}")),
        ..Completion::new(name, Shape::Field)
    });
    Some(Completions::after((offset - span.start) as usize, offset, items.collect()))
}
