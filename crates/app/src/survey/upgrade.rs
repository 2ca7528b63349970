//! What another version changes for a set of files.

use std::collections::BTreeSet;

use analysis::{Analyzer, Lack};
use anyhow::Result;
use serde::Serialize;
use syntax::Verdict;
use syntax::text::LineIndex;
use views::upgrade::{Effect, Upgrade};

use super::short_path;
use crate::run::{self, Input};

#[derive(Serialize)]
pub(crate) struct Impact {
    pub path: String,
    pub line: u32,
    pub column: u32,
    pub effect: Effect,
    pub code: &'static str,
    pub message: String,
    pub advice: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Summary {
    pub from: Option<String>,
    pub to: String,
    pub files: usize,
    pub breaks: usize,
    pub review: usize,
    pub deprecated: usize,
}

#[derive(Serialize)]
pub(crate) struct Impacts {
    pub summary: Summary,
    /// What keeps the report from being complete.
    pub gaps: Vec<String>,
    /// The files that do not parse, in whole or in part, and so were not fully compared.
    pub unparsed: Vec<String>,
    /// Worst first, then in file order.
    pub impacts: Vec<Impact>,
}

impl Impacts {
    pub(crate) fn of(snapshot: &Analyzer, upgrade: &Upgrade<'_>, inputs: &[Input]) -> Result<Self> {
        let compared = run::each_document(snapshot, inputs, |document| {
            let (path, comparison) = (short_path(snapshot, &document.path), upgrade.compare(&document));
            let lines = LineIndex::new(if comparison.impacts.is_empty() { "" } else { &document.text });
            let placed = comparison.impacts.into_iter().map(|impact| {
                let views::upgrade::Impact { span, effect, code, message, advice } = impact;
                let (start, path) = (lines.position(span.start), path.clone());
                Impact { path, line: start.line, column: start.column, effect, code, message, advice }
            });
            (placed.collect::<Vec<_>>(), comparison.lacks, (!comparison.is_whole).then_some(path))
        })?;
        let files = compared.len();
        let (mut impacts, mut lacks, mut unparsed) = (Vec::new(), BTreeSet::new(), Vec::new());
        for (found, lacked, partial) in compared {
            impacts.extend(found);
            lacks.extend(lacked);
            unparsed.extend(partial);
        }
        impacts.sort_by_key(|impact| impact.effect);
        let with = |effect| impacts.iter().filter(|impact| impact.effect == effect).count();
        let summary = Summary {
            from: snapshot.install().and_then(|install| install.version()).map(|it| it.to_string()),
            to: upgrade.version().to_owned(),
            files,
            breaks: with(Effect::Breaks),
            review: with(Effect::Review),
            deprecated: with(Effect::Deprecated),
        };
        Ok(Self { summary, gaps: gaps(upgrade, &lacks), unparsed, impacts })
    }

    pub(crate) fn verdict(&self) -> Verdict {
        if self.summary.breaks > 0 {
            Verdict::Refuted
        } else if self.summary.review > 0 || !self.gaps.is_empty() || !self.unparsed.is_empty() {
            Verdict::Unverifiable
        } else {
            Verdict::Confirmed
        }
    }
}

fn gaps(upgrade: &Upgrade<'_>, lacks: &BTreeSet<Lack>) -> Vec<String> {
    let version = upgrade.version();
    let dtd = lacks.contains(&Lack::Dtd).then(|| {
        format!("{version} has no DTD, so XML was not compared: run `iiq-ground dtd` on that install")
    });
    let classpath = upgrade.to().classpath_completeness().err().map(|gap| {
        format!("the classpath of {version} is not complete ({gap}), so a removal cannot be proved")
    });
    dtd.into_iter().chain(classpath).collect()
}
