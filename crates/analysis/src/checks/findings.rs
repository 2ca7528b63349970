//! Where a check puts what it finds. It cannot read what any check has put there.

use syntax::Span;

use super::Check;
use crate::finding::Diagnostic;

pub(crate) struct Findings<'a> {
    /// The running check, with the rating that the team gives it.
    pub(super) check: Check,
    all: &'a mut Vec<Diagnostic>,
}

impl<'a> Findings<'a> {
    pub(super) fn of(check: Check, all: &'a mut Vec<Diagnostic>) -> Self {
        files::stop::check();
        Self { check, all }
    }

    pub(super) fn push(&mut self, finding: Diagnostic) {
        files::stop::check();
        self.all.push(finding);
    }

    /// Advice of the running check. The message may name variables and methods. It never quotes a literal,
    /// which may be a secret.
    pub(super) fn add(
        &mut self,
        span: Span,
        message: impl Into<String>,
        suggestion: impl Into<String>,
    ) -> &mut Diagnostic {
        self.all.push_mut(self.check.advisory(span, message).with_advice(suggestion))
    }

    /// One finding for a habit, at its first place, since one change of mind cures all of them.
    pub(super) fn add_once(
        &mut self,
        places: impl IntoIterator<Item = Span>,
        message: &str,
        suggestion: &str,
    ) {
        let places: Vec<Span> = places.into_iter().collect();
        let Some(&first) = places.iter().min() else { return };
        let others = match places.len() - 1 {
            0 => String::new(),
            others => format!(" (and {others} more in this script)"),
        };
        self.add(first, format!("{message}{others}"), suggestion);
    }
}

impl Extend<Diagnostic> for Findings<'_> {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, findings: I) {
        findings.into_iter().for_each(|finding| self.push(finding));
    }
}
