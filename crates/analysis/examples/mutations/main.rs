//! Plants single faults in artifacts that have no refutation, and counts how many get a new finding at
//! their line. The table goes to standard output, and each miss to standard error.
//!
//! `cargo run --release --example mutations -- SEED FAULTS_PER_KIND INSTALL PROJECT…`

mod misspell;
mod sites;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;

use analysis::{Analyzer, Stage, analyze};
use deployment::{Document, Kind as DocumentKind, Sources, ssb};
use syntax::text::LineIndex;
use syntax::{Edit, Span, Verdict, apply_edits};

use sites::Kind;

const USAGE: &str = "usage: mutations SEED FAULTS_PER_KIND INSTALL PROJECT…";

struct Artifact<'s> {
    snapshot: &'s Analyzer,
    document: Document,
    findings: Vec<Finding>,
}

struct Finding {
    line: u32,
    code: &'static str,
    verdict: Verdict,
    message: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Reported(Verdict),
    /// The line had such a finding already, and only its words changed. This counts as a miss.
    Reworded,
    Missed,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [seed, per_kind, install, projects @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let (mut random, per_kind) = (fastrand::Rng::with_seed(seed.parse()?), per_kind.parse()?);
    let mut snapshots = Vec::new();
    for project in projects {
        let sources =
            Sources { iiq: Some(install.into()), project: vec![project.into()], ..Sources::default() };
        sources.validate()?;
        snapshots.push(Analyzer::new(sources));
    }
    let artifacts: Vec<_> = snapshots.iter().flat_map(clean_artifacts).collect();
    let mut sites: BTreeMap<Kind, Vec<_>> = BTreeMap::new();
    for artifact in &artifacts {
        let found = sites::sites(&artifact.document.text);
        found.into_iter().for_each(|(kind, span)| sites.entry(kind).or_default().push((artifact, span)));
    }

    println!("{} artifacts with no refutation\n", artifacts.len());
    println!("| Kind | Planted | Refuted | Unverifiable | Advisory | Only reworded | Missed | Reported |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let mut all = Vec::new();
    for kind in Kind::ALL {
        let mut sites = sites.remove(&kind).unwrap_or_default();
        random.shuffle(&mut sites);
        let planted = sites.into_iter().take(per_kind).map(|(artifact, span)| {
            let wrong = misspell::misspell(&artifact.document.text[span.range()], kind, &mut random);
            plant(artifact, kind, span, wrong)
        });
        let outcomes: Vec<_> = planted.collect();
        print_row(&format!("{kind:?}"), &outcomes);
        all.extend(outcomes);
    }
    print_row("All", &all);
    Ok(())
}

/// Those that some build imports.
fn clean_artifacts(snapshot: &Analyzer) -> Vec<Artifact<'_>> {
    let paths: &[PathBuf] = &snapshot.sources().project;
    let inputs = ssb::files(paths, &[]).files;
    let documents = inputs.iter().map(|input| Document::read(input.path(), &input.file));
    documents
        .filter(|document| document.kind == DocumentKind::Xml && document.is_identityiq(snapshot))
        .filter(|document| snapshot.project_of(&document.path).is_none_or(|it| it.imports(&document.path)))
        .map(|document| Artifact { snapshot, findings: findings(snapshot, &document), document })
        .filter(|artifact| artifact.findings.iter().all(|finding| finding.verdict != Verdict::Refuted))
        .collect()
}

/// Without the reviews, which could fire on the line by chance.
fn findings(snapshot: &Analyzer, document: &Document) -> Vec<Finding> {
    let lines = LineIndex::new(&document.text);
    let diagnostics =
        analyze(snapshot, document).diagnostics.into_iter().filter(|it| it.stage != Stage::Reviews);
    let finding = |it: analysis::Diagnostic| Finding {
        line: lines.position(it.span.start).line,
        code: it.code,
        verdict: it.verdict,
        message: it.message,
    };
    diagnostics.map(finding).collect()
}

fn plant(artifact: &Artifact<'_>, kind: Kind, span: Span, wrong: String) -> Outcome {
    let mut mutant = artifact.document.clone();
    let line = LineIndex::new(&mutant.text).position(span.start).line;
    mutant.text = apply_edits(&mutant.text, &[Edit { span, text: wrong.clone() }]);
    let found = findings(artifact.snapshot, &mutant);
    let [before, after] =
        [&artifact.findings, &found].map(|all| all.iter().filter(|it| it.line == line).collect::<Vec<_>>());
    let alike = |all: &[&Finding], one: &Finding| {
        all.iter().filter(|other| (other.code, other.verdict) == (one.code, one.verdict)).count()
    };
    let new = after.iter().filter(|finding| alike(&after, finding) > alike(&before, finding));
    if let Some(verdict) = new.map(|finding| finding.verdict).max() {
        return Outcome::Reported(verdict);
    }
    let is_reworded = after.iter().any(|one| before.iter().all(|other| other.message != one.message));
    let (label, outcome) =
        if is_reworded { ("reworded", Outcome::Reworded) } else { ("missed", Outcome::Missed) };
    let (path, right) = (mutant.path.display(), &artifact.document.text[span.range()]);
    eprintln!("{label}\t{kind:?}\t{path}\t{line}\t{right}\t{wrong}");
    outcome
}

fn print_row(name: &str, outcomes: &[Outcome]) {
    let count = |outcome| outcomes.iter().filter(|&&it| it == outcome).count();
    let [refuted, unverifiable, advisory] =
        [Verdict::Refuted, Verdict::Unverifiable, Verdict::Advisory].map(|it| count(Outcome::Reported(it)));
    let (planted, reworded, missed) = (outcomes.len(), count(Outcome::Reworded), count(Outcome::Missed));
    let share = 100.0 * (refuted + unverifiable + advisory) as f64 / planted.max(1) as f64;
    println!(
        "| {name} | {planted} | {refuted} | {unverifiable} | {advisory} | {reworded} | {missed} | {share:.1}% |"
    );
}
