//! The part of an analysis that says whether a document is a Rule whose script parses and whose imports exist.

use analysis::checks::{MALFORMED_XML, UNKNOWN_IMPORT};
use analysis::{Analysis, Diagnostic, Stage};
use syntax::Verdict;

pub struct QuickCheck {
    /// Why the document is not a Rule with a script.
    pub problem: Option<&'static str>,
    pub verdict: Verdict,
}

impl QuickCheck {
    pub const STAGES: [Stage; 1] = [Stage::BshParse];

    pub fn of(analysis: &Analysis<'_>) -> Self {
        let findings: Vec<_> = analysis.diagnostics.iter().filter(|it| Self::counts(it)).collect();
        let problem = if !analysis.is_well_formed {
            None
        } else if analysis.objects.iter().all(|object| object.class != "Rule") {
            Some("the document holds no Rule")
        } else {
            let has_script =
                !analysis.scripts.is_empty() || analysis.findings_of(Stage::BshParse).next().is_some();
            (!has_script).then_some("the Rule has no script in a `<Source>`")
        };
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
