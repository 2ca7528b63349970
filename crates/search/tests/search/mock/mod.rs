//! A GitLab on loopback that follows the documented API, counts requests and fails on demand.

mod api;

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::body::Bytes;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use search::{Codebase, CodebaseConfig, GitLab, GitLabConfig};

pub const TOKEN: &str = "mock-token-5f0c1b";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Endpoint {
    Project,
    Group,
    Head,
    Archive,
    Search,
    Raw,
}

#[derive(Clone)]
pub enum Fault {
    Status(u16),
    /// A 429 with this `Retry-After`, once.
    ThrottleOnce(u64),
    Hang,
    Html,
    /// Half of the body, announced as the whole.
    Truncated,
    /// Half of the body, then a broken connection.
    Dropped,
    Redirect(String),
}

#[derive(Default)]
pub struct Repository {
    pub id: usize,
    pub path: String,
    pub old_path: Option<String>,
    pub archived: bool,
    pub hides_code: bool,
    pub shared_with: Option<String>,
    pub files: BTreeMap<String, Vec<u8>>,
    pub pushes: usize,
    pub zip: Bytes,
}

impl Repository {
    pub fn commit(&self) -> String {
        format!("{:020x}{:020x}", self.id, self.pushes)
    }
}

#[derive(Default)]
pub struct State {
    pub repositories: Vec<Repository>,
    pub token: String,
    /// By endpoint and by project or group path.
    pub faults: HashMap<(Endpoint, String), Fault>,
    pub requests: Vec<Endpoint>,
    pub delays: HashMap<Endpoint, Duration>,
    /// Searches beyond this many get a 429.
    pub search_allowance: Option<usize>,
    pub searches_in_flight: usize,
    pub most_searches_in_flight: usize,
}

#[derive(Clone)]
pub struct Mock {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Mock {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let state = Arc::new(Mutex::new(State { token: TOKEN.into(), ..State::default() }));
        let mock = Self { url: format!("http://{}", listener.local_addr().unwrap()), state };
        let router = axum::Router::new().fallback(api::answer).with_state(mock.clone());
        tokio::spawn(axum::serve(listener, router).into_future());
        mock
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Changes a project, creating it if need be.
    pub fn edit<T>(&self, path: &str, change: impl FnOnce(&mut Repository) -> T) -> T {
        let repositories = &mut self.state().repositories;
        let index = repositories.iter().position(|repository| repository.path == path).unwrap_or_else(|| {
            repositories.push(Repository {
                id: repositories.len() + 1,
                path: path.into(),
                ..Default::default()
            });
            repositories.len() - 1
        });
        change(&mut repositories[index])
    }

    /// Commits files, and returns the commit's id.
    pub fn push(&self, project: &str, files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> String {
        self.edit(project, |repository| {
            repository
                .files
                .extend(files.iter().map(|(path, bytes)| (path.as_ref().into(), bytes.as_ref().into())));
            repository.pushes += 1;
            repository.zip = zip(&repository.files).into();
            repository.commit()
        })
    }

    pub fn fail(&self, endpoint: Endpoint, path: &str, fault: Fault) {
        self.state().faults.insert((endpoint, path.into()), fault);
    }

    pub fn count(&self, endpoint: Endpoint) -> usize {
        self.state().requests.iter().filter(|&&request| request == endpoint).count()
    }

    pub fn config(&self) -> GitLabConfig {
        GitLabConfig { token: Some(TOKEN.into()), ..GitLabConfig::new(&self.url) }
    }
}

/// The settings for searching `scope`, a comma-separated list.
pub fn scoped(gitlab: &GitLabConfig, scope: &str) -> CodebaseConfig {
    let scope = Some((GitLab::new(gitlab).unwrap(), scope.split(',').map(String::from).collect()));
    CodebaseConfig { scope, ..CodebaseConfig::new("iiq") }
}

/// Waits until every project is in memory: only a copy can answer a regular expression.
pub async fn load(codebase: &Codebase) {
    codebase.warm();
    let query = search::Query { text: "nothing+".into(), regex: true, ..Default::default() };
    let answer = codebase.search(query).await.unwrap();
    assert!(answer.errors.is_empty(), "{:?}", answer.errors);
}

/// Laid out as `git archive` does. A name that ends in `.link` becomes a symbolic link.
fn zip(files: &BTreeMap<String, Vec<u8>>) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    archive.new_dir("project-commit/").create().unwrap();
    for (path, bytes) in files {
        let name = format!("project-commit/{path}");
        let mode = if path.ends_with(".link") { 0o120_777 } else { 0o100_644 };
        let file = archive.new_file(name.as_str()).unix_permissions(mode);
        let (mut entry, config) = file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer =
            config.wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}
