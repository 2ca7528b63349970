//! Records of runs, which teams export by accident. A walk through a project reports nothing inside them.

use syntax::Verdict;

use crate::{Analysis, DefinedObject, Diagnostic, Stage};

/// A fault that stops the import stays. Any other that was more than advice leaves its stage unverifiable.
pub(super) fn set_findings_aside(analysis: &mut Analysis<'_>) {
    if !analysis.objects.iter().any(DefinedObject::is_run_time_data) {
        return;
    }
    let is_set_aside = |finding: &Diagnostic, analysis: &Analysis<'_>| {
        let stops_an_import = finding.stage == Stage::XmlDtd && finding.verdict == Verdict::Refuted;
        !stops_an_import && analysis.object_at(finding.span).is_some_and(DefinedObject::is_run_time_data)
    };
    for finding in std::mem::take(&mut analysis.diagnostics) {
        if !is_set_aside(&finding, analysis) {
            analysis.diagnostics.push(finding);
        } else if finding.verdict != Verdict::Advisory {
            analysis.skip(&[finding.stage], "it records a run; name the file to see its findings");
        }
    }
}
