//! The names that a script gives, for those who ask outside the checks.

use deployment::artifact::Name;
use syntax::Span;

use super::scripts::with_context;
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
