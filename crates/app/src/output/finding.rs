//! A finding with its line and column, as JSON and the tools show it.

use analysis::{Diagnostic, Rank, Rating, Stage};
use serde::Serialize;
use serde_json::{Value, json};
use syntax::Verdict;
use syntax::text::{LineIndex, Position};

use super::pointer::Pointer;
use super::{Fault, NAMED_PLACES};

#[derive(Serialize)]
pub(crate) struct Finding<'a> {
    pub code: &'static str,
    pub stage: Stage,
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub likely: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub denied: bool,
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
    #[serde(flatten)]
    pub repeats: Option<Repeats>,
}

/// Where else a fault is met.
#[derive(Serialize)]
pub(crate) struct Repeats {
    /// Of all its places, the first included.
    count: usize,
    also_at: Vec<Place>,
}

#[derive(Serialize)]
pub(crate) struct Place {
    /// None in an answer about one document.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub(crate) fn of(diagnostic: &Diagnostic, lines: &LineIndex<'_>, path: Option<String>) -> Self {
        let Position { line, column } = lines.position(diagnostic.span.start);
        Self { path, line, column }
    }
}

impl Repeats {
    /// Adds `count` and `also_at` to an entry of its own shape, for a fault that repeats in one document.
    pub(crate) fn added_to(mut entry: Value, fault: &Fault<'_>, lines: &LineIndex<'_>) -> Value {
        if let Some(Self { count, also_at }) = Self::of(fault, |_, repeat| Place::of(repeat, lines, None)) {
            (entry["count"], entry["also_at"]) = (json!(count), json!(also_at));
        }
        entry
    }

    /// None for a fault in one place.
    pub(crate) fn of(fault: &Fault<'_>, place: impl Fn(usize, &Diagnostic) -> Place) -> Option<Self> {
        let also_at = fault.repeats.iter().take(NAMED_PLACES).map(|&(file, repeat)| place(file, repeat));
        (!fault.repeats.is_empty())
            .then(|| Self { count: fault.repeats.len() + 1, also_at: also_at.collect() })
    }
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
            likely: diagnostic.rank() == Rank::Likely,
            denied: false,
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
            repeats: None,
        }
    }

    /// One entry for a fault of one document, at its first place.
    pub(crate) fn of_fault(fault: &Fault<'a>, lines: &LineIndex<'_>) -> Self {
        let repeats = Repeats::of(fault, |_, repeat| Place::of(repeat, lines, None));
        Self { repeats, ..Self::new(fault.first.1, lines) }
    }

    pub(crate) fn all(diagnostics: impl IntoIterator<Item = &'a Diagnostic>, text: &str) -> Vec<Self> {
        let lines = LineIndex::new(text);
        diagnostics.into_iter().map(|diagnostic| Self::new(diagnostic, &lines)).collect()
    }
}
