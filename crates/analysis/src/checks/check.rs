//! One row of the table of checks.

use deployment::{Document, Snapshot};
use syntax::bsh::ExprId;
use syntax::{Span, Verdict};

use super::Findings;
use crate::context::{ArtifactContext, ProjectContext, ScriptContext, SiteContext, TemplateContext};
use crate::finding::{Diagnostic, Rating, Ruleset, Severity, Stage};
use crate::overrides::Overrides;
use crate::sites::{Language, Workflow};

/// A kind of finding. Its page is `docs/checks/<code>.md`.
#[derive(Clone, Copy)]
pub struct Check {
    pub code: &'static str,
    pub stage: Stage,
    /// The bundled rating of a review.
    pub rating: Option<Rating>,
    /// A review that runs only where the team's overrides give it a severity: too few of its findings lead to a change.
    pub is_optional: bool,
    /// The name under which a review's findings are also robustness flags.
    pub(crate) flag: Option<&'static str>,
    /// Empty for a check whose findings a parser makes, or another check of the same file.
    pub(super) hooks: &'static [Hook],
}

/// What a check reads. It lives in the folder that is named after its first hook.
#[derive(Clone, Copy)]
pub(crate) enum Hook {
    /// A file of any kind, as saved.
    File(fn(&Snapshot, &Document, &mut Findings<'_>)),
    Artifact(fn(&ArtifactContext<'_>, &mut Findings<'_>)),
    Workflow(fn(&ArtifactContext<'_>, &Workflow<'_>, &mut Findings<'_>)),
    /// An artifact with its place on disk, and so the other files of its build.
    Project(fn(&ProjectContext<'_>, &mut Findings<'_>)),
    /// A site in BeanShell, with its model.
    Script(fn(&ScriptContext<'_>, &mut Findings<'_>)),
    /// A site in Velocity, with its model.
    Template(fn(&TemplateContext<'_>, &mut Findings<'_>)),
    Site(Language, fn(&SiteContext<'_>, &mut Findings<'_>)),
}

impl Check {
    pub(super) const fn new(code: &'static str, stage: Stage) -> Self {
        Self { code, stage, rating: None, is_optional: false, flag: None, hooks: &[] }
    }

    pub(super) const fn review(code: &'static str, ruleset: Ruleset, severity: Severity) -> Self {
        Self { rating: Some(Rating { ruleset, severity }), ..Self::new(code, Stage::Reviews) }
    }

    pub(super) const fn on(self, hooks: &'static [Hook]) -> Self {
        Self { hooks, ..self }
    }

    pub(super) const fn flagged_as(self, flag: &'static str) -> Self {
        Self { flag: Some(flag), ..self }
    }

    pub(super) const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub fn is_on(&self, team: &Overrides) -> bool {
        team.checks.get(self.code).map_or(!self.is_optional, Option::is_some)
    }

    pub fn made(&self, finding: &Diagnostic) -> bool {
        finding.code == self.code
    }

    pub(super) fn finding(self, verdict: Verdict, span: Span, message: impl Into<String>) -> Diagnostic {
        // Here, since a check may gather all its findings before it hands one over.
        files::stop::check();
        Diagnostic {
            code: self.code,
            stage: self.stage,
            verdict,
            is_likely: false,
            span,
            message: message.into(),
            fixes: Vec::new(),
            subject: None,
            alternatives: Vec::new(),
            lacks: None,
            see: None,
            rating: self.rating,
        }
    }

    pub(super) fn refuted(self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.finding(Verdict::Refuted, span, message)
    }

    /// For an exception that the expression always throws. A script that catches it still runs.
    pub(super) fn thrown(
        self,
        cx: &ScriptContext<'_>,
        by: ExprId,
        span: Span,
        message: String,
    ) -> Diagnostic {
        match cx.is_caught(by) {
            true => self.advisory(span, message + "; the `catch` hides the failure"),
            false => self.refuted(span, message),
        }
    }

    pub(super) fn unverifiable(self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.finding(Verdict::Unverifiable, span, message)
    }

    pub(super) fn advisory(self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.finding(Verdict::Advisory, span, message)
    }
}

#[cfg(test)]
mod tests {
    use files::stop::Stop;

    use super::*;

    #[test]
    fn a_stopped_check_makes_no_further_finding() {
        let (stop, mut made) = (Stop::default(), 0);
        stop.unless_raised(|| {
            for _ in 0..3 {
                Check::new("any", Stage::Members).refuted(Span::empty_at(0), "wrong");
                made += 1;
                stop.raise();
            }
        });
        assert_eq!(made, 1);
    }
}
