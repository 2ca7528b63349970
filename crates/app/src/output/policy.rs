//! Which of a run's findings a report shows, and how loudly.

use analysis::run::Run;
use analysis::{Diagnostic, Rank};
use clap::ValueEnum;

use crate::settings::Denial;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Shown {
    All,
    Refuted,
    Likely,
    Unverifiable,
    Advisory,
    Vendor,
}

#[derive(Clone, Copy)]
pub(crate) struct Policy<'a> {
    /// Empty for all but the vendor's.
    pub shown: &'a [Shown],
    pub denial: &'a Denial,
}

/// The three levels that terminals and CI services have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loudness {
    Error,
    Warning,
    Note,
}

impl Policy<'_> {
    pub(super) fn shows(self, finding: &Diagnostic) -> bool {
        let kind = match finding.rank() {
            Rank::Likely => return true,
            Rank::Refuted => Shown::Refuted,
            Rank::Unverifiable => Shown::Unverifiable,
            Rank::Advisory => Shown::Advisory,
        };
        self.shown.is_empty() || self.shows_all() || self.shown.contains(&kind) || self.denial.covers(finding)
    }

    pub(super) fn shows_all(self) -> bool {
        self.shown.contains(&Shown::All)
    }

    pub(super) fn shows_vendor(self) -> bool {
        self.shows_all() || self.shown.contains(&Shown::Vendor)
    }

    /// Not for the vendor's findings, which are always notes.
    pub(crate) fn loudness(self, finding: &Diagnostic) -> Loudness {
        match finding.rank() {
            Rank::Refuted => Loudness::Error,
            _ if self.denial.covers(finding) => Loudness::Error,
            Rank::Likely | Rank::Advisory => Loudness::Warning,
            Rank::Unverifiable => Loudness::Note,
        }
    }

    /// How many findings are denied. Those in the baseline and the vendor's never are.
    pub(crate) fn denied_in(self, run: &Run) -> usize {
        run.diagnostics().filter(|finding| self.denial.covers(finding)).count()
    }
}
