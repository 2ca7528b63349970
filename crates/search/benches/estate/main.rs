//! Searches 38 generated projects, 100 MB in all, and sets the time against ripgrep's on the same files.
//!
//! Run with `cargo bench --bench estate`. Needs `rg`; the memory figures need Linux.

mod generate;
#[allow(dead_code, reason = "only the tests make the mock fail")]
#[path = "../../tests/search/mock/mod.rs"]
mod mock;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use fastrand::Rng;
use mock::{Endpoint, Mock};
use search::{Codebase, CodebaseConfig, GitLabConfig, Query};

/// The allocator of the shipped program, which decides what memory is given back.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const MOCK_FOLDER: &str = "ESTATE_MOCK_FOLDER";

const PROJECTS: usize = 38;
const TEXT_BYTES: usize = 100_000_000;
const SEARCHES: usize = 200;
const LOCAL_SEARCHES: usize = 20;

const MAX_TIME_RATIO: f64 = 0.5;
const MAX_MEMORY_RATIO: f64 = 1.5;

/// Each sort of query, and how to make one.
type Sort = (&'static str, fn(&mut Rng) -> Query);
const SORTS: [Sort; 5] = [
    ("method name", |rng| literal(generate::method_name(rng))),
    ("class name", |rng| literal(generate::type_name(rng))),
    ("phrase", |rng| literal(format!("source.{}(context)", generate::method_name(rng)))),
    ("absent", |rng| literal(format!("{}Zone", generate::method_name(rng)))),
    ("regex", |rng| Query {
        regex: true,
        ..literal(format!(r"public \w+ {}\(", generate::method_name(rng)))
    }),
];

#[tokio::main]
async fn main() -> ExitCode {
    if let Some(folder) = std::env::var_os(MOCK_FOLDER) {
        return serve(folder.as_ref()).await;
    }
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(2));
    let mut mock = Command::new(std::env::current_exe().unwrap());
    let mut mock =
        mock.env(MOCK_FOLDER, folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(mock.stdout.take().unwrap()).lines().map(Result::unwrap);
    let (text_bytes, url): (f64, _) = (said.next().unwrap().parse().unwrap(), said.next().unwrap());

    let started = Instant::now();
    let gitlab = GitLabConfig { token: Some(mock::TOKEN.into()), ..GitLabConfig::new(url) };
    let codebase = Codebase::new(mock::scoped(&gitlab, "team")).unwrap();
    mock::load(&codebase).await;
    println!("copied in {:.2?}", started.elapsed());

    let mut times = [(Duration::ZERO, Duration::ZERO); SORTS.len()];
    for index in (0..SORTS.len()).cycle().take(SEARCHES) {
        compare(&codebase, &SORTS[index].1(&mut rng), folder.path(), &mut times[index]).await;
    }

    let report = |name: &str, (ours, ripgrep): (Duration, Duration), count: usize| {
        let (ratio, count) = (ours.div_duration_f64(ripgrep), count as u32);
        println!(
            "{name:12} {:>8.1?} a search, ripgrep {:>8.1?}, ratio {ratio:.2}",
            ours / count,
            ripgrep / count
        );
        ratio
    };
    for ((name, _), time) in SORTS.iter().zip(times) {
        report(name, time, SEARCHES / SORTS.len());
    }
    let time_ratio =
        report("all", times.into_iter().reduce(|a, b| (a.0 + b.0, a.1 + b.1)).unwrap(), SEARCHES);
    // Waiting closes the mock's standard input, at which it says its count and ends.
    mock.wait().unwrap();
    let requests: usize = said.next().unwrap().parse().unwrap();
    println!("{requests} search requests to GitLab in {SEARCHES} searches");
    let share = |field| Some(memory(field)? as f64 / text_bytes);
    let peak_ratio = share("VmHWM:");
    if let (Some(now), Some(peak)) = (share("VmRSS:"), peak_ratio) {
        println!("the whole process holds {now:.2} times the text, and held {peak:.2} times at its peak");
    }

    let folders = vec![folder.path().to_owned()];
    let local = Codebase::new(CodebaseConfig { folders, ..CodebaseConfig::new("iiq") }).unwrap();
    let mut time = (Duration::ZERO, Duration::ZERO);
    for (_, query) in SORTS.iter().cycle().take(LOCAL_SEARCHES) {
        compare(&local, &query(&mut rng), folder.path(), &mut time).await;
    }
    report("local folder", time, LOCAL_SEARCHES);

    let is_met =
        time_ratio <= MAX_TIME_RATIO && requests == 0 && peak_ratio.is_none_or(|it| it <= MAX_MEMORY_RATIO);
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Adds our time and ripgrep's for one query.
async fn compare(codebase: &Codebase, query: &Query, folder: &Path, time: &mut (Duration, Duration)) {
    let started = Instant::now();
    let answer = codebase.search(query.clone()).await.unwrap();
    time.0 += started.elapsed();
    assert!(answer.errors.is_empty());
    let started = Instant::now();
    assert_eq!(ripgrep_finds(query, folder), !answer.hits.is_empty());
    time.1 += started.elapsed();
}

/// The mock has a process of its own, so that its archives do not count as our memory.
async fn serve(folder: &Path) -> ExitCode {
    let mock = Mock::start().await;
    println!("{}\n{}", populate(&mock, folder, &mut Rng::with_seed(1)), mock.url);
    std::io::stdin().lines().for_each(drop);
    println!("{}", mock.count(Endpoint::Search));
    ExitCode::SUCCESS
}

/// Writes each project to disk for ripgrep, and leaves only its archive in the mock.
fn populate(mock: &Mock, folder: &Path, rng: &mut Rng) -> usize {
    let (mut bytes, mut count) = (0, 0);
    for number in 0..PROJECTS {
        let (project, files) = (format!("team/p{number}"), generate::project(rng, TEXT_BYTES / PROJECTS));
        for (path, text) in &files {
            let path = folder.join(&project).join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
            bytes += text.len();
        }
        count += files.len();
        mock.push(&project, &files);
        mock.edit(&project, |repository| repository.files.clear());
    }
    eprintln!("{PROJECTS} projects, {count} files, {} MB of text", bytes / 1_000_000);
    bytes
}

fn literal(text: String) -> Query {
    Query { text, max_hits: 20, ..Query::default() }
}

/// Ripgrep only counts the matching lines, which is less work than printing or ranking them.
fn ripgrep_finds(query: &Query, folder: &Path) -> bool {
    let mode = if query.regex { "--no-fixed-strings" } else { "--fixed-strings" };
    let arguments = ["--no-config", "--no-ignore", "--ignore-case", "--count", mode, "-e", &query.text];
    Command::new("rg")
        .args(arguments)
        .arg(folder)
        .stdout(Stdio::null())
        .status()
        .expect("rg is installed")
        .success()
}

fn memory(field: &str) -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: usize = status.split_once(field)?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}
