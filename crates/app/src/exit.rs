//! Exit codes. Scripts depend on their values.

use std::process::ExitCode;

use analysis::run::Run;
use syntax::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Success = 0,
    /// Or denied.
    Refuted = 1,
    /// Bad usage or settings, or nothing to check.
    Usage = 2,
    /// Nothing is refuted, but a source that the answer needs is missing, or a file was not read.
    Unverifiable = 3,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Confirmed | Verdict::Advisory => Self::Success,
            Verdict::Refuted => Self::Refuted,
            Verdict::Unverifiable => Self::Unverifiable,
        }
    }
}

impl From<&Run> for Exit {
    fn from(run: &Run) -> Self {
        match run.verdict() {
            Verdict::Refuted => Self::Refuted,
            _ if run.is_lacking() => Self::Unverifiable,
            _ => Self::Success,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
