//! A finding with its line and column, as JSON and the tools show it.

use analysis::{Diagnostic, Rating, Stage};
use serde::Serialize;
use syntax::Verdict;
use syntax::text::LineIndex;

use super::pointer::Pointer;

#[derive(Serialize)]
pub(crate) struct Finding<'a> {
    pub code: &'static str,
    pub stage: Stage,
    pub verdict: Verdict,
    /// A review's `ruleset` and `severity`.
    #[serde(flatten)]
    pub rating: Option<Rating>,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
    pub message: &'a str,
    pub fix: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub see: Option<Pointer<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub valid_alternatives: &'a [String],
    /// The first fix as replacements in the document.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Replacement<'a>>,
}

#[derive(Serialize)]
pub(crate) struct Replacement<'a> {
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
    pub text: &'a str,
}

impl<'a> Finding<'a> {
    pub(crate) fn new(diagnostic: &'a Diagnostic, lines: &LineIndex<'_>) -> Self {
        let replacement = |edit: &'a syntax::Edit| {
            let (start, end) = (lines.position(edit.span.start), lines.position(edit.span.end));
            let text = &edit.text;
            Replacement {
                line: start.line,
                column: start.column,
                end_line: end.line,
                end_column: end.column,
                text,
            }
        };
        let (start, end) = (lines.position(diagnostic.span.start), lines.position(diagnostic.span.end));
        let fix = diagnostic.fixes.first();
        Self {
            code: diagnostic.code,
            stage: diagnostic.stage,
            verdict: diagnostic.verdict,
            rating: diagnostic.rating,
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            message: &diagnostic.message,
            fix: fix.map(|fix| fix.title.as_str()),
            see: Pointer::of(diagnostic),
            valid_alternatives: &diagnostic.alternatives,
            edits: fix.iter().flat_map(|fix| &fix.edits).map(replacement).collect(),
        }
    }

    pub(crate) fn all(diagnostics: impl IntoIterator<Item = &'a Diagnostic>, text: &str) -> Vec<Self> {
        let lines = LineIndex::new(text);
        diagnostics.into_iter().map(|diagnostic| Self::new(diagnostic, &lines)).collect()
    }
}
