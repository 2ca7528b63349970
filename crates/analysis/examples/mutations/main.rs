//! Plants single faults in artifacts that have no refutation, and counts how many get a refutation or a
//! likely finding at their line. The table goes to standard output, and each of the others to standard error.
//!
//! `cargo run --release --example mutations -- [OPTION…] SEED FAULTS_PER_KIND INSTALL PROJECT…`
//!
//! | Option | Effect |
//! |---|---|
//! | `--jar JAR` | Stands in for the `identityiq.jar` that public installs lack. It is added to a copy of the install |
//! | `--own-export` | Each project stands in for the export that public projects lack |
//! | `--configuration` | Plants attributes, keys, values and object names instead, for which advice counts too |
//! | `--queries` | Plants the properties of filters and of reports' columns instead |
//! | `--templates` | Plants names and members in the typed references of email templates instead |

mod configuration;
mod misspell;
mod queries;
mod sites;
mod templates;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use analysis::{Analyzer, Rank, Stage, analyze};
use deployment::{Document, Kind as DocumentKind, Sources, ssb};
use syntax::text::LineIndex;
use syntax::{Edit, Span, apply_edits, xml};

use configuration::Defined;
use sites::Kind;

const USAGE: &str = "usage: mutations [--jar JAR] [--own-export] [--configuration] [--queries] [--templates] SEED FAULTS_PER_KIND INSTALL PROJECT…";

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
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut take = |flag: &str| arguments.extract_if(.., |it| it == flag).count() > 0;
    let (is_own_export, is_configuration) = (take("--own-export"), take("--configuration"));
    let is_queries = take("--queries");
    let in_templates = take("--templates");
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
        let export = if is_own_export { well_formed_config(Path::new(project))? } else { Vec::new() };
        let project = vec![project.into()];
        let sources = Sources { iiq: Some(install.into()), project, export, ..Sources::default() };
        sources.validate()?;
        snapshots.push(Analyzer::new(sources));
    }
    let artifacts: Vec<_> = snapshots.iter().map(clean_artifacts).collect();
    let mut sites: BTreeMap<Kind, Vec<_>> = BTreeMap::new();
    for (project, artifacts) in projects.iter().zip(&artifacts) {
        let defined = is_configuration.then(|| defined_in(install, Path::new(project))).transpose()?;
        for artifact in artifacts {
            let text = &artifact.document.text;
            let found = defined.as_ref().map_or_else(|| sites::sites(text), |it| it.sites(text));
            found.into_iter().for_each(|(kind, span)| sites.entry(kind).or_default().push((artifact, span)));
        }
    }
    let (kinds, enough, heading) = match is_configuration {
        true => (
            &Kind::OF_CONFIGURATION[..],
            &[Rank::Refuted, Rank::Likely, Rank::Advisory][..],
            "Refuted, likely or advisory",
        ),
        false if in_templates => {
            (&Kind::OF_TEMPLATES[..], &[Rank::Refuted, Rank::Likely][..], "Refuted or likely")
        }
        false => (&Kind::OF_LANGUAGES[..], &[Rank::Refuted, Rank::Likely][..], "Refuted or likely"),
    };

    println!("{} artifacts with no refutation\n", artifacts.iter().map(Vec::len).sum::<usize>());
    println!(
        "| Kind | Planted | Refuted | Likely | Unverifiable | Advisory | Only reworded | Missed | {heading} |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let mut all = Vec::new();
    for &kind in if is_queries { &Kind::OF_QUERIES } else { kinds } {
        let mut sites = sites.remove(&kind).unwrap_or_default();
        random.shuffle(&mut sites);
        let planted = sites.into_iter().take(per_kind).map(|(artifact, span)| {
            let wrong = misspell::misspell(&artifact.document.text[span.range()], kind, &mut random);
            plant(artifact, kind, span, wrong, enough)
        });
        let outcomes: Vec<_> = planted.collect();
        print_row(&format!("{kind:?}"), &outcomes, enough);
        all.extend(outcomes);
    }
    print_row("All", &all, enough);
    Ok(())
}

fn defined_in(install: &Path, project: &Path) -> Result<Defined, files::Error> {
    let mut defined = Defined::default();
    for (folder, is_vendors) in [(install.join("WEB-INF/config"), true), (project.join("config"), false)] {
        // The SSB copies a team's own objects to `custom`.
        let texts = xml_in(&folder)?.into_iter().filter(|(path, _)| !path.starts_with(folder.join("custom")));
        texts.for_each(|(_, text)| defined.add(&text, is_vendors));
    }
    Ok(defined)
}

/// One broken file in an export would leave every missing object in doubt.
fn well_formed_config(project: &Path) -> Result<Vec<PathBuf>, files::Error> {
    let texts = xml_in(&project.join("config"))?.into_iter();
    Ok(texts.filter(|(_, text)| xml::parse(text).is_ok()).map(|(path, _)| path).collect())
}

fn xml_in(folder: &Path) -> Result<Vec<(PathBuf, String)>, files::Error> {
    let found = files::Folder::on_disk(folder).walk()?.into_iter().filter(|(_, file)| files::is_xml(file));
    found.map(|(path, file)| Ok((folder.join(path), String::from_utf8_lossy(&file.read()?).into()))).collect()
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

fn plant(artifact: &Artifact<'_>, kind: Kind, span: Span, wrong: String, enough: &[Rank]) -> Outcome {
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
    let (label, outcome) =
        match new.map(|finding| finding.rank).max_by_key(|rank| (enough.contains(rank), *rank)) {
            Some(rank) if enough.contains(&rank) => return Outcome::Found(rank),
            Some(rank) => (rank.as_str(), Outcome::Found(rank)),
            None if is_reworded => ("reworded", Outcome::Reworded),
            None => ("missed", Outcome::Missed),
        };
    let (path, right) = (mutant.path.display(), &artifact.document.text[span.range()]);
    eprintln!("{label}\t{kind:?}\t{path}\t{line}\t{right}\t{wrong}");
    outcome
}

fn print_row(name: &str, outcomes: &[Outcome], enough: &[Rank]) {
    let count = |outcome| outcomes.iter().filter(|&&it| it == outcome).count();
    let [refuted, likely, unverifiable, advisory] =
        [Rank::Refuted, Rank::Likely, Rank::Unverifiable, Rank::Advisory].map(|it| count(Outcome::Found(it)));
    let (planted, reworded, missed) = (outcomes.len(), count(Outcome::Reworded), count(Outcome::Missed));
    let share = 100.0 * enough.iter().map(|&it| count(Outcome::Found(it))).sum::<usize>() as f64
        / planted.max(1) as f64;
    println!(
        "| {name} | {planted} | {refuted} | {likely} | {unverifiable} | {advisory} | {reworded} | {missed} | {share:.1}% |"
    );
}
