//! The one finding type.

use serde::Serialize;
use syntax::{Fix, Span, Verdict};

use crate::Stage;
use crate::reviews::Rating;

/// A kind of finding. Its page is `docs/checks/<code>.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub code: &'static str,
    pub stage: Stage,
}

impl Check {
    pub(crate) const fn new(code: &'static str, stage: Stage) -> Self {
        Self { code, stage }
    }

    pub(crate) fn finding(self, verdict: Verdict, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic {
            code: self.code,
            stage: self.stage,
            verdict,
            span,
            message: message.into(),
            fixes: Vec::new(),
            subject: None,
            alternatives: Vec::new(),
            lacks: None,
            rating: None,
        }
    }

    pub(crate) fn refuted(self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.finding(Verdict::Refuted, span, message)
    }

    pub(crate) fn unverifiable(self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.finding(Verdict::Unverifiable, span, message)
    }

    pub(crate) fn advisory(self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.finding(Verdict::Advisory, span, message)
    }
}

/// A check reports spans in the text that it reads; the analysis moves them into the file as saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: &'static str,
    pub stage: Stage,
    pub verdict: Verdict,
    pub span: Span,
    pub message: String,
    /// Best first.
    pub fixes: Vec<Fix>,
    /// The name that the finding is about: a variable, class, member or object.
    pub subject: Option<String>,
    /// Real names that may have been meant, nearest first.
    pub alternatives: Vec<String>,
    /// The source whose absence kept this from being decided.
    pub lacks: Option<Lack>,
    /// Present on the findings of reviews.
    pub rating: Option<Rating>,
}

impl Diagnostic {
    pub(crate) fn about(mut self, subject: impl Into<String>) -> Self {
        self.subject = Some(subject.into());
        self
    }

    pub(crate) fn with_fix(mut self, fix: Fix) -> Self {
        self.fixes.push(fix);
        self
    }

    /// A fix in words, for what no edit can do.
    pub(crate) fn with_advice(self, advice: impl Into<String>) -> Self {
        self.with_fix(Fix { title: advice.into(), edits: Vec::new(), safe: false })
    }

    /// Offers the nearest real names, and an edit that puts the first in place of `misspelt`.
    pub(crate) fn with_nearest<S: Into<String>>(
        mut self,
        misspelt: Span,
        names: impl IntoIterator<Item = S>,
    ) -> Self {
        self.alternatives = names.into_iter().map(Into::into).collect();
        let Some((first, others)) = self.alternatives.split_first() else { return self };
        let title = match others {
            [] => format!("use `{first}`"),
            _ => format!("use `{first}` (or `{}`)", others.join("`, `")),
        };
        let fix = Fix::guess(title, misspelt, first);
        self.with_fix(fix)
    }

    /// [`Self::with_nearest`], for a name that stands in an XML attribute.
    pub(crate) fn with_nearest_in_attribute(self, misspelt: Span, names: Vec<&str>) -> Self {
        let mut finding = self.with_nearest(misspelt, names);
        let edits = finding.fixes.iter_mut().flat_map(|fix| &mut fix.edits);
        edits.for_each(|edit| edit.text = syntax::xml::escape_attribute(&edit.text));
        finding
    }

    pub(crate) fn lacking(mut self, source: Lack) -> Self {
        self.lacks = Some(source);
        self
    }
}

/// A source that a stage needed and did not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lack {
    Dtd,
    Classpath,
    Export,
}
