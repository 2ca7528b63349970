//! Checks that the in-memory search finds exactly the lines that ripgrep finds.
//!
//! Run with `cargo run --release --example ripgrep_agreement -- CORPUS`. Needs `rg`. Each folder in
//! CORPUS becomes a project of a mock GitLab, and the queries are drawn from the text itself.

#[allow(dead_code, reason = "only the tests make the mock fail")]
#[path = "../tests/search/mock/mod.rs"]
mod mock;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;

use fastrand::Rng;
use mock::Mock;
use search::{Codebase, CodebaseConfig, FileRequest, GitLabConfig, Query};

const QUERIES: usize = 200;
const GROUP: &str = "corpus";

/// A file's path within the corpus, and a line in it.
type Lines = BTreeSet<(String, usize)>;

#[tokio::main]
async fn main() -> ExitCode {
    let corpus = PathBuf::from(std::env::args_os().nth(1).expect("give the corpus folder"));
    let (mock, mut rng) = (Mock::start().await, Rng::with_seed(1));
    let samples = populate(&mock, &corpus, &mut rng);
    let gitlab = GitLabConfig { memory_bytes: usize::MAX, ..mock.config() };
    let unlimited = CodebaseConfig {
        deadline: Duration::from_secs(600),
        max_answer_chars: usize::MAX,
        ..mock::scoped(&gitlab, GROUP)
    };
    let codebase = Codebase::new(unlimited).unwrap();
    mock::load(&codebase).await;

    let (mut agreeing, mut lines, mut withheld) = (0, 0, BTreeSet::new());
    for number in 0..QUERIES {
        let query = query(number, &samples[rng.usize(..samples.len())], &mut rng);
        let answer = codebase.search(query.clone()).await.unwrap();
        let place =
            |hit: &search::Hit| (format!("{}/{}", &hit.project[GROUP.len() + 1..], hit.path), hit.line);
        let ours: Lines = answer.hits.iter().map(place).collect();
        let theirs = ripgrep(&query, &corpus);
        let mut differences = Vec::new();
        for (path, line) in theirs.symmetric_difference(&ours) {
            if is_withheld(&codebase, path, *line).await {
                withheld.insert(path.clone());
            } else {
                differences.push(format!("{path}:{line}"));
            }
        }
        lines += ours.len();
        match differences.first() {
            None => agreeing += 1,
            Some(first) => println!("{:?} differs in {} lines, first {first}", query.text, differences.len()),
        }
    }
    println!("{agreeing} of {QUERIES} queries agree, on {lines} lines");
    println!("left out as secrets, by design: {withheld:#?}");
    if agreeing == QUERIES { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Pushes every file, and returns one line from each text file.
fn populate(mock: &Mock, corpus: &Path, rng: &mut Rng) -> Vec<String> {
    let walk = |root: &Path| {
        let mut builder = ignore::WalkBuilder::new(root);
        builder.standard_filters(false).sort_by_file_name(Ord::cmp).build().map(Result::unwrap)
    };
    let mut samples = Vec::new();
    for project in walk(corpus).filter(|entry| entry.depth() == 1 && entry.path().is_dir()) {
        let mut files = Vec::new();
        for entry in walk(project.path()).filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file()))
        {
            let bytes = std::fs::read(entry.path()).unwrap();
            let mut buffer = Vec::new();
            let text =
                search::read_text(bytes.as_slice(), bytes.len() as u64, &mut buffer).unwrap_or_default();
            let lines: Vec<&str> =
                text.lines().filter(|line| line.len() < 200 && words(line).len() > 1).collect();
            samples.extend(rng.choice(lines).map(|line| line.trim().to_owned()));
            let path = entry.path().strip_prefix(project.path()).unwrap();
            files.push((path.to_string_lossy().replace('\\', "/"), bytes));
        }
        let name = format!("{GROUP}/{}", project.file_name().display());
        mock.push(&name, &files);
        mock.edit(&name, |repository| repository.files.retain(|_, bytes| !bytes.contains(&0)));
    }
    samples
}

fn words(line: &str) -> Vec<&str> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 4).collect()
}

/// Words, stretches with punctuation, exact case and regular expressions take turns.
fn query(number: usize, line: &str, rng: &mut Rng) -> Query {
    let words = words(line);
    let (word, first, last) = (words[rng.usize(..words.len())], words[0], words[words.len() - 1]);
    let (text, regex, case_sensitive) = match number % 10 {
        0 | 1 => (word.to_owned(), false, false),
        2 => (word.to_uppercase(), false, false),
        3 => (word.to_owned(), false, true),
        4 | 5 => (line.chars().skip(rng.usize(..4)).take(rng.usize(10..40)).collect(), false, false),
        6 => (format!(r"\b{first}\b.*{last}"), true, false),
        7 => (format!(r"^\s*\W*{first}"), true, false),
        8 => (format!(r"{last}[^a-z]*$"), true, true),
        _ => (format!(r"({first}|{last})\s*[(=.]"), true, false),
    };
    Query { text, regex, case_sensitive, max_hits: usize::MAX, ..Query::default() }
}

fn ripgrep(query: &Query, corpus: &Path) -> Lines {
    let output = Command::new("rg")
        .args([
            "--no-config",
            "--no-ignore",
            "--hidden",
            "--crlf",
            "--line-number",
            "--null",
            "--max-columns=1",
        ])
        .arg(if query.regex { "--no-fixed-strings" } else { "--fixed-strings" })
        .arg(if query.case_sensitive { "--case-sensitive" } else { "--ignore-case" })
        .args(["--path-separator=/", "-e", &query.text, "."])
        .current_dir(corpus)
        .output()
        .expect("rg is installed");
    assert!(output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    let place = |line: &str| {
        let (path, rest) = line.strip_prefix("./")?.split_once('\0')?;
        Some((path.to_owned(), rest.split_once(':')?.0.parse().ok()?))
    };
    String::from_utf8_lossy(&output.stdout).lines().filter_map(place).collect()
}

/// Whether the file is one of secrets, or the line holds one.
async fn is_withheld(codebase: &Codebase, path: &str, line: usize) -> bool {
    let Some((project, path)) = path.split_once('/') else { return false };
    let request = FileRequest {
        project: format!("{GROUP}/{project}"),
        path: path.into(),
        start_line: Some(line),
        end_line: Some(line),
        git_ref: None,
    };
    match codebase.fetch(request).await {
        Ok(excerpt) => excerpt.limits.iter().any(|limit| limit.name == "masked"),
        Err(refusal) => refusal.to_string().contains("secrets"),
    }
}
