//! The answer to a lookup that found nothing.

use analysis::Lack;
use syntax::Verdict;

pub struct NotFound {
    /// Refuted when the name is certainly absent, and otherwise unverifiable.
    pub verdict: Verdict,
    /// A clause.
    pub reason: String,
    /// Real names that may have been meant, nearest first.
    pub suggestions: Vec<String>,
    /// The source whose absence kept this from being decided.
    pub lacks: Option<Lack>,
}

impl NotFound {
    pub(crate) fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self { verdict, reason: reason.into(), suggestions: Vec::new(), lacks: None }
    }

    pub(crate) fn suggesting(self, names: Vec<impl Into<String>>) -> Self {
        Self { suggestions: names.into_iter().map(Into::into).collect(), ..self }
    }
}
