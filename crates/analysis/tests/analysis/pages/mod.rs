//! Runs the examples on the check pages, and the edge cases in `tests/cases`, which share their format.
//!
//! A `java` block is a bare script and an `xml` block a document. A comment such as
//! `// refuted: unknown-method` or `<!-- advisory: a-code, advisory: another -->` marks the findings of
//! its line, and any other finding fails the test. Reviews count only on the page that marks them.
//!
//! Each page has a snapshot in `tests/pinned`, with the span, message and fixes of every finding.
//! `INSTA_UPDATE=always` rewrites them. Every fix that has edits is applied, and judged by [`fixes`].
//!
//! Options follow the language:
//!
//! | Option | Effect |
//! |---|---|
//! | `rule-type=T`, `inputs=a,b` | The position of a bare script |
//! | `install=none`, `install=javadoc`, `export=none` | Less grounding than the demo's |
//! | `install=no-jar` | The Javadoc and the DDL, as in a public install |
//! | `export=PATH` | The export is that folder of the project |
//! | `java-release=N`, `target=NAME` | Those settings |
//! | `file=PATH` | The block is a file of a project, with the other such blocks under its heading |
//! | `saved-as=latin-1` | The block's bytes are in that encoding |
//! | `ignore` | The block is not run |

pub mod block;
mod fixes;
mod pinned;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use analysis::{Analyzer, Diagnostic, Stage, analyze};
use deployment::{BareScript, Document, Sources};
use syntax::apply_edits;
use syntax::text::LineIndex;

use crate::demo;
use block::{Block, Marker};

#[test]
fn check_pages_hold() {
    for (path, page) in pages(&demo::repository().join("docs/checks")) {
        let code = path.file_stem().unwrap().to_str().unwrap();
        let blocks = block::parse(&page);
        let marks_it = |block: &&Block| block.markers().iter().any(|marker| marker.code == code);
        assert!(page.starts_with(&format!("# {code}\n")), "{code}: the title must be the code");
        let runs = || blocks.iter().filter(|block| block.is_checked());
        assert!(runs().any(|block| marks_it(&block)), "{code}: no example shows the finding");
        assert!(runs().any(|block| !marks_it(&block)), "{code}: no example shows a valid look-alike");
    }
    run_all(&demo::repository().join("docs/checks"), "checks");
}

#[test]
fn edge_cases_hold() {
    run_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"), "cases");
}

#[test]
fn codes_and_pages_match() {
    let codes: BTreeSet<String> = analysis::checks::all().map(|check| check.code.to_owned()).collect();
    assert_eq!(codes.len(), analysis::checks::all().count(), "a code is listed twice");
    let pages = pages(&demo::repository().join("docs/checks"));
    let paged =
        pages.iter().map(|(path, _)| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect();
    assert_eq!(codes.symmetric_difference(&paged).collect::<Vec<_>>(), Vec::<&String>::new());
}

fn pages(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths: BTreeSet<_> = paths.filter(|path| path.extension().is_some_and(|it| it == "md")).collect();
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// `group` names the folder of the pages' snapshots.
fn run_all(folder: &Path, group: &str) {
    let (mut failures, mut details) = (Vec::new(), BTreeMap::new());
    for (path, page) in pages(folder) {
        let (name, blocks) = (path.file_stem().unwrap().to_str().unwrap(), block::parse(&page));
        let marked: BTreeSet<String> =
            blocks.iter().flat_map(Block::markers).map(|marker| marker.code).collect();
        let (mut entries, mut problems) = (Vec::new(), Vec::new());
        for block in blocks.iter().filter(|block| block.is_checked()) {
            let siblings: Vec<_> = blocks.iter().filter(|other| other.section == block.section).collect();
            let outcome = run(block, &siblings, &marked);
            problems.extend(outcome.problems);
            entries.extend(outcome.entry);
        }
        failures.extend(problems.iter().map(|problem| format!("{name}.md:{problem}")));
        details.insert(name.to_owned(), entries.join("\n"));
    }
    failures.extend(pinned::compare(group, &details));
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

struct Outcome {
    /// Each starts with its line in the page.
    problems: Vec<String>,
    /// The example's part of the page's snapshot, if it has findings.
    entry: Option<String>,
}

fn run(block: &Block, siblings: &[&Block], marked: &BTreeSet<String>) -> Outcome {
    let project = tempfile::tempdir().unwrap();
    for (sibling, file) in siblings.iter().filter_map(|sibling| Some((sibling, sibling.option("file")?))) {
        let path = project.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, &sibling.text).unwrap();
    }
    let own = Some(sources(block, siblings, project.path()))
        .filter(|it| it != demo::snapshot().sources())
        .map(Analyzer::new);
    let analyzer = own.as_ref().unwrap_or(demo::snapshot());
    let findings = |text: &str| {
        let mut diagnostics = analyze(analyzer, &document(block, text, project.path())).diagnostics;
        diagnostics.retain(|it| it.stage != Stage::Reviews || marked.contains(it.code));
        diagnostics
    };

    let (lines, found) = (LineIndex::new(&block.text), findings(&block.text));
    let marker = |it: &Diagnostic| Marker {
        line: lines.position(it.span.start).line,
        verdict: it.verdict.to_string(),
        code: it.code.to_owned(),
    };
    let (mut expected, mut problems) = (block.markers(), Vec::new());
    let mut report = |line: u32, problem: String| problems.push(format!("{}: {problem}", block.line + line));
    for diagnostic in &found {
        let seen = marker(diagnostic);
        match expected.iter().position(|marker| *marker == seen) {
            Some(index) => drop(expected.remove(index)),
            None => {
                report(seen.line, format!("unmarked {}: {}: {}", seen.verdict, seen.code, diagnostic.message))
            }
        }
        for fix in diagnostic.fixes.iter().filter(|fix| !fix.edits.is_empty()) {
            let after = findings(&apply_edits(&block.text, &fix.edits));
            for flaw in fixes::flaws(diagnostic, &fix.edits, &found, &after) {
                report(seen.line, format!("the fix \"{}\" {flaw}", fix.title));
            }
        }
    }
    expected
        .into_iter()
        .for_each(|marker| report(marker.line, format!("no {}: {}", marker.verdict, marker.code)));
    Outcome { problems, entry: pinned::entry(block, &found, project.path()) }
}

fn sources(block: &Block, siblings: &[&Block], project: &Path) -> Sources {
    let mut sources = demo::snapshot().sources().clone();
    match block.option("install") {
        Some("javadoc") => {
            let install = sources.iiq.take().unwrap();
            sources.javadoc = vec![install.join("doc/javadoc")];
            sources.dtd = Some(install.join("sailpoint.dtd"));
        }
        Some("no-jar") => {
            let (install, copy) = (sources.iiq.take().unwrap(), project.join("install"));
            let script = "WEB-INF/database/create_identityiq_tables-8.5.mysql";
            for folder in ["WEB-INF/database", "WEB-INF/config"] {
                fs::create_dir_all(copy.join(folder)).unwrap();
            }
            fs::write(copy.join("WEB-INF/config/init.xml"), "<sailpoint/>").unwrap();
            fs::copy(install.join(script), copy.join(script)).unwrap();
            sources.javadoc = vec![install.join("doc/javadoc")];
            (sources.dtd, sources.iiq) = (Some(install.join("sailpoint.dtd")), Some(copy));
        }
        Some(_) => sources.iiq = None,
        None => {}
    }
    match block.option("export") {
        Some("none") => sources.export.clear(),
        Some(folder) => sources.export = vec![project.join(folder)],
        None => {}
    }
    if siblings.iter().any(|sibling| sibling.option("file").is_some()) {
        sources.project = vec![project.to_owned()];
        sources.reviews =
            Some(project.join(analysis::Overrides::FILE_NAME)).filter(|it| it.exists()).or(sources.reviews);
    }
    sources.java_release = block.option("java-release").map(|release| release.parse().unwrap());
    sources.target = block.option("target").map(str::to_owned);
    sources
}

pub fn document(block: &Block, text: &str, project: &Path) -> Document {
    if block.option("saved-as") == Some("latin-1") {
        return Document::from_bytes(
            "saved.xml",
            text.chars().map(|c| u8::try_from(c).unwrap()).collect::<Vec<_>>(),
        );
    }
    if block.language == "xml" {
        return Document::new(block.option("file").map(|file| project.join(file)).unwrap_or_default(), text);
    }
    let declared_inputs =
        block.option("inputs").into_iter().flat_map(|inputs| inputs.split(',')).map(str::to_owned).collect();
    Document::script(
        text,
        BareScript { rule_type: block.option("rule-type").map(str::to_owned), declared_inputs },
    )
}
