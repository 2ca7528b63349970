//! The places where a query names what is no property, for one who would offer the real ones.

use deployment::artifact::Artifact;
use smol_str::SmolStr;
use syntax::Span;

use super::scripts::{with_context, with_references};
use crate::analyzer::Analyzer;
use crate::references::{Fault, References};
use crate::report::AnalysedScript;
use crate::sites::{Query, queries_at};

/// Each with the class on which it was sought. Spans are in the tree's text.
pub fn unknown_properties_in(analyzer: &Analyzer, artifact: &Artifact<'_>) -> Vec<(Span, SmolStr)> {
    let queries: Vec<_> = artifact.elements.iter().flat_map(|&element| queries_at(element)).collect();
    with_references(analyzer, |references| unknown_in(references, &queries))
}

/// Spans are in the script's text.
pub fn unknown_properties_in_script(
    analyzer: &Analyzer,
    analysed: &AnalysedScript<'_>,
) -> Vec<(Span, SmolStr)> {
    with_context(analyzer, analysed, |cx| unknown_in(cx.references, &cx.queries()))
}

fn unknown_in(references: &References<'_>, queries: &[Query]) -> Vec<(Span, SmolStr)> {
    let faults = queries.iter().flat_map(|it| references.least_faults(&it.classes, &it.terms, it.reader));
    let placed = faults.filter_map(|fault| match fault {
        Fault::Path { path, obstacle, .. } => Some((path.map.to_input(obstacle.span), obstacle.class)),
        Fault::Class(_) | Fault::NoPath(_) => None,
    });
    placed.collect()
}
