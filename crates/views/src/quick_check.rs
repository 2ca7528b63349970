//! The part of an analysis that says whether a document is a Rule whose script parses and whose imports exist.

use analysis::checks::{MALFORMED_XML, UNKNOWN_IMPORT};
use analysis::{Analysis, Diagnostic, Stage};
use syntax::Verdict;

pub struct QuickCheck {
    /// Why the document is not a Rule. One with no script is a Rule: it imports, and the gate confirms it.
    pub problem: Option<&'static str>,
    pub verdict: Verdict,
}

impl QuickCheck {
    pub const STAGES: [Stage; 1] = [Stage::BshParse];

    pub fn of(analysis: &Analysis<'_>) -> Self {
        let findings: Vec<_> = analysis.diagnostics.iter().filter(|it| Self::counts(it)).collect();
        let has_no_rule = analysis.is_well_formed && analysis.objects.iter().all(|it| it.class != "Rule");
        let problem = has_no_rule.then_some("the document holds no Rule");
        let verdict = match analysis.verdict_of(&findings, &Self::STAGES) {
            _ if problem.is_some() => Verdict::Refuted,
            verdict if analysis.vendor_faults().any(Self::counts) => verdict.max(Verdict::Unverifiable),
            verdict => verdict,
        };
        Self { problem, verdict }
    }

    pub fn counts(finding: &Diagnostic) -> bool {
        let doubts_an_import = UNKNOWN_IMPORT.made(finding) && finding.stage == Stage::References;
        finding.stage == Stage::BshParse || MALFORMED_XML.made(finding) || doubts_an_import
    }
}
