//! Stage 7: advice on code that may well run, and is unwise. Nothing here gates.
//!
//! To add a review: write its file, list it in its ruleset's `ALL`, and give its code a page in `docs/checks`.

mod code;
mod flags;
mod mask;
mod overrides;
mod performance;
mod practices;
mod rating;
mod secrets;
mod security;
mod silence;

use syntax::Span;

use crate::checks::{ArtifactContext, ScriptContext};
use crate::diagnostic::{Check, Diagnostic};
use crate::{Analyzer, Stage};
use code::Code;

pub use flags::{RobustnessFlag, robustness_flags};
pub use mask::masked_line;
pub(crate) use overrides::OverridesFile;
pub use overrides::{Ban, Overrides};
pub use rating::{Rating, Ruleset, Severity, score};
pub use secrets::{is_secret_name, mentions_secret};
pub(crate) use silence::obey_comments;

/// One review check, with its bundled rating.
pub struct Review {
    pub code: &'static str,
    pub rating: Rating,
    check: fn(&Code<'_>, &mut Findings<'_>),
}

impl Review {
    const fn new(
        code: &'static str,
        ruleset: Ruleset,
        severity: Severity,
        check: fn(&Code<'_>, &mut Findings<'_>),
    ) -> Self {
        Self { code, rating: Rating { ruleset, severity }, check }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        [practices::ALL, security::ALL, performance::ALL].into_iter().flatten()
    }
}

/// Where one review puts what it finds.
struct Findings<'a> {
    code: &'static str,
    rating: Rating,
    all: &'a mut Vec<Diagnostic>,
}

impl<'a> Findings<'a> {
    /// None when the team has turned the review off.
    fn of(review: &Review, snapshot: &Analyzer, all: &'a mut Vec<Diagnostic>) -> Option<Self> {
        let rating = snapshot.overrides().map_or(Some(review.rating), |team| team.rating_of(review))?;
        Some(Self { code: review.code, rating, all })
    }

    /// The message may name variables and methods. It never quotes a literal, which may be a secret.
    fn add(
        &mut self,
        span: Span,
        message: impl Into<String>,
        suggestion: impl Into<String>,
    ) -> &mut Diagnostic {
        let finding = Check::new(self.code, Stage::Reviews).advisory(span, message).with_advice(suggestion);
        let index = self.all.len();
        self.all.push(Diagnostic { rating: Some(self.rating), ..finding });
        &mut self.all[index]
    }

    /// One finding for a habit, at its first place, since one change of mind cures all of them.
    fn add_once(&mut self, places: impl IntoIterator<Item = Span>, message: &str, suggestion: &str) {
        let places: Vec<Span> = places.into_iter().collect();
        let Some(&first) = places.iter().min() else { return };
        let others = match places.len() - 1 {
            0 => String::new(),
            others => format!(" (and {others} more in this script)"),
        };
        self.add(first, format!("{message}{others}"), suggestion);
    }
}

pub(crate) fn of_script(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    let code = Code::new(cx);
    for review in Review::all() {
        if let Some(mut findings) = Findings::of(review, cx.snapshot, out) {
            (review.check)(&code, &mut findings);
        }
    }
}

pub(crate) fn of_artifact(cx: &ArtifactContext<'_>, out: &mut Vec<Diagnostic>) {
    if let Some(mut findings) = Findings::of(&security::literal_secret::REVIEW, cx.snapshot, out) {
        security::literal_secret::check_entries(cx.artifact.tree, &mut findings);
    }
}
