//! Plants single faults in artifacts that have no refutation, and counts how many get a refutation or a
//! likely finding at their line. The table goes to standard output, and each of the others to standard error.
//!
//! `cargo run --release --example mutations -- [--jar JAR] SEED FAULTS_PER_KIND INSTALL PROJECT…`
//!
//! `--jar` stands in for the `identityiq.jar` that public installs lack. It is added to a copy of the install.

mod misspell;
mod sites;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use analysis::{Analyzer, Rank, Stage, analyze};
use deployment::{Document, Kind as DocumentKind, Sources, ssb};
use syntax::text::LineIndex;
use syntax::{Edit, Span, apply_edits};

use sites::Kind;

const USAGE: &str = "usage: mutations [--jar JAR] SEED FAULTS_PER_KIND INSTALL PROJECT…";

struct Artifact<'s> {
    snapshot: &'s Analyzer,
    document: Document,
    findings: Vec<Finding>,
}

struct Finding {
    line: u32,
    code: &'static str,
    rank: Rank,
    message: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Found(Rank),
    /// The line had such a finding already, and only its words changed. This counts as a miss.
    Reworded,
    Missed,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (jar, arguments) = match &arguments[..] {
        [flag, jar, rest @ ..] if flag == "--jar" => (Some(jar), rest),
        all => (None, all),
    };
    let [seed, per_kind, install, projects @ ..] = arguments else { return Err(USAGE.into()) };
    let (mut install, copy) = (Path::new(install), tempfile::tempdir()?);
    if let Some(jar) = jar {
        copy_folder(install, copy.path())?;
        install = copy.path();
        fs::create_dir_all(install.join("WEB-INF/lib"))?;
        fs::copy(jar, install.join("WEB-INF/lib/identityiq.jar"))?;
    }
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
    println!(
        "| Kind | Planted | Refuted | Likely | Unverifiable | Advisory | Only reworded | Missed | Refuted or likely |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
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

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { fs::copy(from, to).map(drop) }
    })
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
        .filter(|artifact| artifact.findings.iter().all(|finding| finding.rank != Rank::Refuted))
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
        rank: it.rank(),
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
        all.iter().filter(|other| (other.code, other.rank) == (one.code, one.rank)).count()
    };
    let new = after.iter().filter(|finding| alike(&after, finding) > alike(&before, finding));
    let is_reworded = after.iter().any(|one| before.iter().all(|other| other.message != one.message));
    let (label, outcome) = match new.map(|finding| finding.rank).max() {
        Some(rank) if rank >= Rank::Likely => return Outcome::Found(rank),
        Some(rank) => (rank.as_str(), Outcome::Found(rank)),
        None if is_reworded => ("reworded", Outcome::Reworded),
        None => ("missed", Outcome::Missed),
    };
    let (path, right) = (mutant.path.display(), &artifact.document.text[span.range()]);
    eprintln!("{label}\t{kind:?}\t{path}\t{line}\t{right}\t{wrong}");
    outcome
}

fn print_row(name: &str, outcomes: &[Outcome]) {
    let count = |outcome| outcomes.iter().filter(|&&it| it == outcome).count();
    let [refuted, likely, unverifiable, advisory] =
        [Rank::Refuted, Rank::Likely, Rank::Unverifiable, Rank::Advisory].map(|it| count(Outcome::Found(it)));
    let (planted, reworded, missed) = (outcomes.len(), count(Outcome::Reworded), count(Outcome::Missed));
    let share = 100.0 * (refuted + likely) as f64 / planted.max(1) as f64;
    println!(
        "| {name} | {planted} | {refuted} | {likely} | {unverifiable} | {advisory} | {reworded} | {missed} | {share:.1}% |"
    );
}
