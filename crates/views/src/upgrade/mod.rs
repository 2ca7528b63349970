//! What another version of IdentityIQ changes for a document: the difference between two analyses.
//!
//! The models give the changes to classes, members and rule inputs. Every other change shows as a
//! finding that only the other version has.

mod classes;
mod inputs;
mod members;
mod survey;

use std::collections::BTreeSet;
use std::path::Path;

use analysis::checks::{self, Check};
use analysis::{AnalysedScript, Analyzer, Diagnostic, Lack, Stage, analyze, analyze_in_full};
use deployment::{Document, Sources};
use serde::Serialize;
use syntax::{Span, Verdict};

pub use survey::{Gap, Impacts, PlacedImpact, UpgradeSummary};

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// It certainly fails on the other version.
    Breaks,
    /// It changed, or is no longer documented, and may fail.
    Review,
    Deprecated,
}

impl Effect {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Breaks => "breaks",
            Self::Review => "review",
            Self::Deprecated => "deprecated",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Impact {
    /// In the document's text.
    #[serde(skip)]
    pub span: Span,
    pub effect: Effect,
    /// The kind of change, or the code of the check that found it.
    pub code: &'static str,
    pub message: String,
    pub advice: Option<String>,
}

impl Impact {
    fn new(effect: Effect, code: &'static str, span: Span, message: String) -> Self {
        Self { span, effect, code, message, advice: None }
    }

    fn advising(self, advice: Option<String>) -> Self {
        Self { advice, ..self }
    }
}

#[derive(Debug, Default)]
struct Comparison {
    /// In file order.
    impacts: Vec<Impact>,
    /// What the other version lacked, to decide something in this document.
    lacks: BTreeSet<Lack>,
    /// False when the document, or a script in it, does not parse.
    is_whole: bool,
    /// Why some of the document was not read, though IdentityIQ could read it.
    unread: Option<String>,
}

pub struct Upgrade<'s> {
    from: &'s Analyzer,
    to: Analyzer,
    /// The other version, as messages name it.
    version: String,
}

/// One script under both versions. Their texts are the same, and so are their nodes' ids.
struct Pair<'a> {
    upgrade: &'a Upgrade<'a>,
    old: &'a AnalysedScript<'a>,
    new: &'a AnalysedScript<'a>,
}

/// Their findings follow from a change which the models report, or say only what was not checked.
const CONSEQUENCES: [Check; 3] = [checks::MISSING_DTD, checks::UNKNOWN_CLASS, checks::UNKNOWN_IMPORT];

impl<'s> Upgrade<'s> {
    /// The same project, export and extra jars, on another install with its own DTD and Java release.
    pub fn new(from: &'s Analyzer, install: &Path) -> Result<Self, String> {
        let sources = Sources {
            iiq: Some(install.to_owned()),
            dtd: None,
            java_release: None,
            ..from.sources().clone()
        };
        sources.validate().map_err(|error| error.problem)?;
        let to = Analyzer::new(sources);
        let opened =
            to.install().ok_or_else(|| format!("{} cannot be opened as an install", install.display()))?;
        let version = opened.version().map_or_else(|| "the other version".to_owned(), |it| it.to_string());
        Ok(Self { from, to, version })
    }

    fn compare(&self, document: &Document) -> Comparison {
        // A fault that was there already is no change, whoever's it is. One that the other version ships in its
        // own copy of the object is not the team's to mend.
        let (old, new) = (analyze_in_full(self.from, document), analyze(&self.to, document));
        let mut impacts = Vec::new();
        for pair in old.scripts.iter().filter_map(|script| self.pair(script, &new.scripts)) {
            let found = [classes::compare(&pair), members::compare(&pair), inputs::compare(&pair)];
            for mut impact in found.into_iter().flatten() {
                impact.span = pair.old.source.map.to_input(impact.span);
                if deployment::ssb::has_token(&document.text[impact.span.range()]) {
                    impact.message =
                        format!("what the value of this token names has changed in {}", self.version);
                    impact.advice = None;
                }
                impacts.push(impact);
            }
        }
        let is_new = |finding: &&Diagnostic| {
            !old.diagnostics.iter().any(|known| {
                (known.span, known.code) == (finding.span, finding.code)
                    && (known.verdict == Verdict::Refuted || finding.verdict != Verdict::Refuted)
            })
        };
        for finding in new.diagnostics.iter().filter(is_new) {
            let explained = impacts.iter_mut().find(|impact| impact.span.overlaps(finding.span));
            match (explained, self.of_finding(finding)) {
                (Some(impact), _)
                    if finding.verdict == Verdict::Refuted && impact.effect != Effect::Deprecated =>
                {
                    impact.effect = Effect::Breaks;
                }
                (Some(impact), _) if impact.effect != Effect::Deprecated => {}
                (_, impact) => impacts.extend(impact),
            }
        }
        impacts.sort_by_key(|impact| (impact.span.start, impact.effect));
        impacts.dedup();
        let is_read =
            old.is_well_formed || document.kind != deployment::Kind::Xml && document.unreadable.is_none();
        let lacks = new.lacks().into_iter().filter(|&lack| lack != Lack::Export).collect();
        Comparison {
            impacts,
            lacks,
            unread: old.diagnostics.iter().chain(&new.diagnostics).find_map(Diagnostic::why_unread),
            is_whole: is_read && old.scripts.iter().all(|it| it.script.errors.is_empty()),
        }
    }

    fn pair<'a>(&'a self, old: &'a AnalysedScript<'a>, others: &'a [AnalysedScript<'a>]) -> Option<Pair<'a>> {
        let start = |script: &AnalysedScript<'_>| script.source.map.to_input(Span::empty_at(0));
        let new = others.iter().find(|new| start(new) == start(old) && new.source.text == old.source.text)?;
        old.script.errors.is_empty().then_some(Pair { upgrade: self, old, new })
    }

    fn of_finding(&self, finding: &Diagnostic) -> Option<Impact> {
        let effect = match finding.verdict {
            Verdict::Refuted => Effect::Breaks,
            _ if finding.stage == Stage::Reviews || CONSEQUENCES.iter().any(|it| it.made(finding)) => {
                return None;
            }
            // With less to go on, the other version cannot decide what this one could. That is no change.
            _ if finding.stage == Stage::Members && finding.verdict == Verdict::Unverifiable => return None,
            _ => Effect::Review,
        };
        let message = format!("on {}, {}", self.version, finding.message);
        let advice = finding.fixes.first().map(|fix| fix.title.clone());
        Some(Impact::new(effect, finding.code, finding.span, message).advising(advice))
    }
}
