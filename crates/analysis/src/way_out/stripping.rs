//! Takes an analysis from the text without its ids back to the text that had them.

use deployment::ssb::Stripped;
use syntax::Verdict;
use syntax::text::LineIndex;

use crate::finding::{Diagnostic, Stage, Subject};
use crate::report::Analysis;

/// `harm` has a finding for each deletion that matters, with its span in `before`. What follows from one of
/// those says so, since the text as saved shows no reason for it.
pub(crate) fn undo_stripping(
    analysis: &mut Analysis<'_>,
    stripped: &Stripped,
    before: &str,
    harm: Vec<Diagnostic>,
) {
    super::relocate(analysis, &stripped.mapped.map);
    if harm.is_empty() {
        return;
    }
    let lines = LineIndex::new(before);
    let line = |finding: &Diagnostic| lines.position(finding.span.start).line;
    for finding in &mut analysis.diagnostics {
        let is_cause = |cut: &&Diagnostic| {
            let lost_its_variable = matches!((&cut.subject, &finding.subject),
                (Some(Subject::Markup(deleted)), Some(Subject::Variable(name))) if deleted == name);
            let is_of_the_code = matches!(finding.stage, Stage::BshParse | Stage::Scope);
            finding.span.overlaps(cut.span)
                || cut.verdict == Verdict::Refuted
                    && (lost_its_variable || is_of_the_code && line(cut) == line(finding))
        };
        if let Some(Subject::Markup(name)) = harm.iter().find(is_cause).and_then(|cut| cut.subject.as_ref()) {
            finding.message += &format!("; the build causes this, by deleting `{name}=` and its value");
            finding.fixes.clear();
        }
    }
    analysis.diagnostics.extend(harm);
}
