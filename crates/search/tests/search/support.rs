//! Short ways to set a codebase up and to read its answers.

use std::time::{Duration, Instant};

use search::{Answer, Codebase, CodebaseConfig, FileRequest, GitLabConfig, Limit, Query};
use tempfile::TempDir;

use crate::mock::{Mock, load, scoped};

/// Only a test that is failing ever waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub const QUICK_REFRESH: Duration = Duration::from_millis(40);

/// A codebase with one local project, `app`, which is the folder of that name in the returned one.
pub fn folder(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> (TempDir, Codebase) {
    let parent = TempDir::new().unwrap();
    let root = parent.path().join("app");
    for (path, bytes) in files {
        let path = root.join(path.as_ref());
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    (parent, Codebase::new(CodebaseConfig { folders: vec![root], ..CodebaseConfig::new("iiq") }).unwrap())
}

/// Projects `team/p00`, `team/p01`…, each with one line that holds `needle`.
pub async fn estate(projects: usize) -> Mock {
    let mock = Mock::start().await;
    for number in 0..projects {
        mock.push(&format!("team/p{number:02}"), &[("A.java", "class A {\n  int needle;\n}\n")]);
    }
    mock
}

pub fn without_copies(mock: &Mock) -> GitLabConfig {
    GitLabConfig { memory_bytes: 0, ..mock.config() }
}

/// As a server opens it.
pub fn open(config: &GitLabConfig, scope: &str) -> Codebase {
    let codebase = Codebase::new(scoped(config, scope)).unwrap();
    codebase.warm();
    codebase
}

/// A codebase whose copies are loaded and follow pushes quickly.
pub async fn copied(mock: &Mock, scope: &str) -> Codebase {
    let codebase = open(&GitLabConfig { refresh: QUICK_REFRESH, ..mock.config() }, scope);
    load(&codebase).await;
    codebase
}

pub fn query(text: &str) -> Query {
    Query { text: text.into(), max_hits: 100, ..Query::default() }
}

pub fn regex(text: &str) -> Query {
    Query { regex: true, ..query(text) }
}

pub fn file(project: &str, path: &str) -> FileRequest {
    FileRequest { project: project.into(), path: path.into(), ..FileRequest::default() }
}

pub async fn find(codebase: &Codebase, text: &str) -> Answer {
    codebase.search(query(text)).await.unwrap()
}

pub async fn refusal(codebase: &Codebase, request: FileRequest) -> String {
    codebase.fetch(request).await.unwrap_err().to_string()
}

/// Searches until the answer is as wanted.
pub async fn eventually(codebase: &Codebase, query: Query, is_wanted: impl Fn(&Answer) -> bool) -> Answer {
    let started = Instant::now();
    loop {
        let answer = codebase.search(query.clone()).await.unwrap();
        if is_wanted(&answer) {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "still {answer:#?}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

pub async fn until(holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

pub fn places(answer: &Answer) -> Vec<String> {
    answer.hits.iter().map(|hit| format!("{}:{}", hit.path, hit.line)).collect()
}

pub fn projects(answer: &Answer) -> Vec<&str> {
    answer.hits.iter().map(|hit| hit.project.as_str()).collect()
}

pub fn errors(answer: &Answer) -> Vec<(&str, &str)> {
    answer.errors.iter().map(|error| (error.project.as_str(), error.kind)).collect()
}

pub fn mentions(limits: &[Limit], text: &str) -> bool {
    limits.iter().any(|limit| format!("{}: {}", limit.name, limit.detail).contains(text))
}
