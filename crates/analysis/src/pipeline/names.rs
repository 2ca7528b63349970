//! The names that a script gives and those that exist, for those who ask outside the checks.

use deployment::artifact::{Name, Scope};
use deployment::facts::NameKind;
use syntax::Span;

use super::scripts::{with_context, with_references};
use crate::analyzer::Analyzer;
use crate::report::AnalysedScript;

/// Each with its span in the document's text. A name may hold a token's value.
pub fn names_in_script(analyzer: &Analyzer, analysed: &AnalysedScript<'_>) -> Vec<(Name, Span)> {
    let found = with_context(analyzer, analysed, |cx| cx.names(|_| true));
    let placed = found.into_iter().map(|it| {
        let span = analysed.source.map.to_input(it.map.to_input(it.whole()));
        (it.name, span)
    });
    placed.collect()
}

/// The names of a kind that the deployment defines, with their tokens unreplaced. Empty when nothing at hand does.
pub fn known_names(analyzer: &Analyzer, kind: &NameKind, scope: &Scope) -> Vec<String> {
    if let NameKind::Object(class) = kind {
        return analyzer.deployment(None).names(class).into_iter().map(str::to_owned).collect();
    }
    let vocabulary = with_references(analyzer, |references| references.vocabulary(kind, scope));
    vocabulary.iter().flat_map(|it| it.names()).map(str::to_owned).collect()
}
