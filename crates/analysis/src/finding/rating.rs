//! How a review finding is classed and weighed.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rating {
    pub ruleset: Ruleset,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruleset {
    BestPractices,
    Security,
    Performance,
}

impl Ruleset {
    pub const ALL: [Self; 3] = [Self::BestPractices, Self::Security, Self::Performance];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::BestPractices => "best_practices",
            Self::Security => "security",
            Self::Performance => "performance",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Low,
    Medium,
    High,
}

impl Severity {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
        }
    }

    fn penalty(self) -> u8 {
        match self {
            Self::Low => 3,
            Self::Medium => 10,
            Self::High => 25,
        }
    }
}

/// From 100, for no findings, down to 0.
pub fn score(findings: impl IntoIterator<Item = Severity>) -> u8 {
    findings.into_iter().fold(100, |score, severity| score.saturating_sub(severity.penalty()))
}
