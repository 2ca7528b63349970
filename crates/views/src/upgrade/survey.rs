//! What another version changes for a set of files.

use std::collections::BTreeSet;

use analysis::Lack;
use deployment::{Incomplete, PendingDocument};
use serde::Serialize;
use syntax::Verdict;
use syntax::text::{LineIndex, Position};

use super::{Effect, Impact, Upgrade};
use crate::Survey;

#[derive(Serialize)]
pub struct PlacedImpact {
    pub path: String,
    pub line: u32,
    pub column: u32,
    #[serde(flatten)]
    pub impact: Impact,
}

/// What keeps the comparison from being complete: the other version lacks a source, or a file was not read.
pub enum Gap {
    Dtd,
    Classpath(Incomplete),
    Unread { path: String, why: String },
}

#[derive(Serialize)]
pub struct UpgradeSummary {
    pub from: Option<String>,
    pub to: String,
    pub files: usize,
    pub breaks: usize,
    pub review: usize,
    pub deprecated: usize,
}

pub struct Impacts {
    pub summary: UpgradeSummary,
    pub gaps: Vec<Gap>,
    /// The files that do not parse, in whole or in part, and so were not fully compared.
    pub unparsed: Vec<String>,
    /// Worst first, then in file order.
    pub impacts: Vec<PlacedImpact>,
}

impl Impacts {
    pub fn of(survey: &Survey<'_>, upgrade: &Upgrade<'_>, documents: &[PendingDocument]) -> Self {
        let compared = survey.each_document(documents, |document| {
            let (path, comparison) = (survey.name_of(&document.path), upgrade.compare(document));
            let lines = LineIndex::new(if comparison.impacts.is_empty() { "" } else { &document.text });
            let placed = comparison.impacts.into_iter().map(|impact| {
                let Position { line, column } = lines.position(impact.span.start);
                PlacedImpact { path: path.clone(), line, column, impact }
            });
            (placed.collect::<Vec<_>>(), comparison.lacks, comparison.unread, comparison.is_whole, path)
        });
        let files = compared.len();
        let (mut impacts, mut lacks, mut unparsed) = (Vec::new(), BTreeSet::new(), Vec::new());
        let mut unread = Vec::new();
        for (found, lacked, why_unread, is_whole, path) in compared {
            impacts.extend(found);
            lacks.extend(lacked);
            match why_unread {
                Some(why) => unread.push(Gap::Unread { path, why }),
                None => unparsed.extend((!is_whole).then_some(path)),
            }
        }
        impacts.sort_by_key(|placed| placed.impact.effect);
        let with = |effect| impacts.iter().filter(|placed| placed.impact.effect == effect).count();
        let summary = UpgradeSummary {
            from: upgrade.from.install().and_then(|install| install.version()).map(|it| it.to_string()),
            to: upgrade.version.clone(),
            files,
            breaks: with(Effect::Breaks),
            review: with(Effect::Review),
            deprecated: with(Effect::Deprecated),
        };
        Self { summary, gaps: gaps(upgrade, &lacks).chain(unread).collect(), unparsed, impacts }
    }

    pub fn verdict(&self) -> Verdict {
        if self.summary.breaks > 0 {
            Verdict::Refuted
        } else if self.summary.review > 0 || !self.gaps.is_empty() || !self.unparsed.is_empty() {
            Verdict::Unverifiable
        } else {
            Verdict::Confirmed
        }
    }
}

fn gaps(upgrade: &Upgrade<'_>, lacks: &BTreeSet<Lack>) -> impl Iterator<Item = Gap> {
    let classpath = upgrade.to.classpath_completeness().err().cloned().map(Gap::Classpath);
    lacks.contains(&Lack::Dtd).then_some(Gap::Dtd).into_iter().chain(classpath)
}
