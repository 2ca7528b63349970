//! The four verdicts, and the one rule for combining them.

use std::fmt;

use serde::Serialize;

/// Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Checked against a named source.
    Confirmed,
    /// Probably wrong or unwise. Never gates.
    Advisory,
    /// Could not be checked, and the reason is named.
    Unverifiable,
    /// Fails, or is certainly wrong, if reached.
    Refuted,
}

impl Verdict {
    /// The worst gating verdict. Advice does not gate, and nothing to check confirms.
    pub fn fold(verdicts: impl IntoIterator<Item = Self>) -> Self {
        verdicts.into_iter().filter(|&verdict| verdict != Self::Advisory).max().unwrap_or(Self::Confirmed)
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Advisory => "advisory",
            Self::Unverifiable => "unverifiable",
            Self::Refuted => "refuted",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
