//! The one finding type.

mod mark;
mod rank;
mod rating;
mod relocation;
mod stage;
mod subject;

use serde::Serialize;
use syntax::{Fix, Span, Verdict};

pub(crate) use mark::{Mark, marks_of};
pub use rank::Rank;
pub use rating::{Rating, Ruleset, Severity, score};
pub use stage::Stage;
pub use subject::Subject;

/// A check reports spans in the text that it reads; the way out moves them into the file as saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: &'static str,
    pub stage: Stage,
    pub verdict: Verdict,
    /// For one that is unverifiable: the source that should hold the name was read, and lacks it.
    pub is_likely: bool,
    pub span: Span,
    pub message: String,
    /// Best first.
    pub fixes: Vec<Fix>,
    pub subject: Option<Subject>,
    /// Real names that may have been meant, nearest first.
    pub alternatives: Vec<String>,
    /// The source whose absence kept this from being decided.
    pub lacks: Option<Lack>,
    /// Where the reference lists what would be right. Each front end says how to look it up.
    pub see: Option<Topic>,
    /// Present on the findings of reviews.
    pub rating: Option<Rating>,
}

impl Diagnostic {
    pub fn rank(&self) -> Rank {
        match self.verdict {
            Verdict::Refuted => Rank::Refuted,
            Verdict::Unverifiable if self.is_likely => Rank::Likely,
            Verdict::Unverifiable => Rank::Unverifiable,
            Verdict::Advisory | Verdict::Confirmed => Rank::Advisory,
        }
    }

    pub(crate) fn about(mut self, subject: Subject) -> Self {
        self.subject = Some(subject);
        self
    }

    pub(crate) fn with_fix(mut self, fix: Fix) -> Self {
        self.fixes.push(fix);
        self
    }

    /// A fix in words, for what no edit can do.
    pub(crate) fn with_advice(self, advice: impl Into<String>) -> Self {
        self.with_fix(Fix::advice(advice))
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

    /// Marks an unverifiable finding as probably a mistake.
    pub(crate) fn likely(mut self) -> Self {
        self.is_likely = self.verdict == Verdict::Unverifiable;
        self
    }

    pub(crate) fn seeing(mut self, topic: Topic) -> Self {
        self.see = Some(topic);
        self
    }

    pub(crate) fn lacking(mut self, source: Lack) -> Self {
        self.lacks = Some(source);
        self
    }

    /// Marks a finding that stands for text that was not read, and says how to have it read.
    pub(crate) fn unread(self, advice: impl Into<String>) -> Self {
        self.with_advice(advice).lacking(Lack::Input)
    }

    /// For a finding that stands for text that was not read: why, and what to do.
    pub fn why_unread(&self) -> Option<String> {
        (self.lacks == Some(Lack::Input)).then(|| match self.fixes.last() {
            Some(advice) => format!("{}; {}", self.message, advice.title),
            None => self.message.clone(),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// What the DTD allows in and on an element.
    Element(String),
    /// The members of a class, by its qualified name.
    Members(String),
    RuleTypes,
}

/// A source that a stage needed and did not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lack {
    Dtd,
    Classpath,
    Export,
    /// The input itself: it is unreadable, past a limit, or met an internal fault. The finding's advice says
    /// what to do, and no baseline lets the run pass.
    Input,
}
