//! One product's code, wherever it lives, behind two calls: search and fetch.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures::future::{join, join_all};
use tokio::time::Instant;
use tracing::{info, warn};

use crate::answer::{Findings, some_names};
use crate::excerpt::File;
use crate::failure::Failure;
use crate::local::Folder;
use crate::query::Plan;
use crate::remote::{Remote, Resolved};
use crate::{
    Answer, Excerpt, FileRequest, GitLab, MAX_ANSWER_CHARS, ProjectError, Query, Refusal, SettingsError,
    blocking, duration_ms,
};

pub struct CodebaseConfig {
    /// The product, as in the log event `search_<name>.start`.
    pub name: String,
    pub folders: Vec<PathBuf>,
    /// Files and folders of exported objects. One is searched only by a folder that is, or lies in, it.
    pub exports: Vec<PathBuf>,
    /// Whether a local file's `web_url` may tell where the folder lies on this machine.
    pub shows_paths: bool,
    /// An instance, and the project and group paths to search on it.
    pub scope: Option<(Arc<GitLab>, Vec<String>)>,
    /// For a whole search, time in the queue included.
    pub deadline: Duration,
    pub max_answer_chars: usize,
}

impl CodebaseConfig {
    /// The defaults, with nothing to search yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            folders: Vec::new(),
            exports: Vec::new(),
            shows_paths: true,
            scope: None,
            deadline: Duration::from_secs(25),
            max_answer_chars: MAX_ANSWER_CHARS,
        }
    }
}

pub struct Codebase {
    name: String,
    folders: Vec<Arc<Folder>>,
    remote: Option<Arc<Remote>>,
    deadline: Duration,
    max_answer_chars: usize,
}

impl Codebase {
    pub fn new(config: CodebaseConfig) -> Result<Self, SettingsError> {
        let folders = Folder::open_all(&config.folders, &config.exports, config.shows_paths)?;
        Ok(Self {
            name: config.name,
            folders: folders.into_iter().map(Arc::new).collect(),
            remote: config.scope.map(|(gitlab, scope)| Remote::new(gitlab, &scope)),
            deadline: config.deadline,
            max_answer_chars: config.max_answer_chars,
        })
    }

    /// Starts copying the GitLab projects and following their pushes, as any process that serves more
    /// than one call must. Needs a Tokio runtime.
    pub fn warm(&self) {
        self.remote.iter().for_each(Remote::keep_current);
    }

    /// Refuses only a bad query. Trouble with a project becomes an entry in the answer's `errors`.
    pub async fn search(&self, query: Query) -> Result<Answer, Refusal> {
        let started = Instant::now();
        let (query_chars, regex, max_results) = (query.text.chars().count(), query.regex, query.max_hits);
        info!(event = format!("search_{}.start", self.name), query_chars, regex, max_results);
        let outcome = self.answer(query, started + self.deadline).await;
        let (event, duration_ms) = (format!("search_{}.complete", self.name), duration_ms(started));
        match &outcome {
            Ok(answer) => info!(event, hits = answer.hits.len(), errors = answer.errors.len(), duration_ms),
            // The reason can quote the query, and people do search for passwords.
            Err(_) => warn!(event, error = "the query was refused", duration_ms),
        }
        outcome
    }

    pub async fn fetch(&self, request: FileRequest) -> Result<Excerpt, Refusal> {
        let started = Instant::now();
        let outcome = async {
            let request = request.checked()?;
            Excerpt::new(self.file(&request, started + self.deadline).await?, &request, self.max_answer_chars)
        }
        .await;
        let (event, duration_ms) = (format!("fetch_{}_file.complete", self.name), duration_ms(started));
        match &outcome {
            Ok(Excerpt { project, path, content, .. }) => {
                info!(event, project, path, bytes = content.len(), duration_ms)
            }
            Err(refusal) => warn!(event, error = %refusal, duration_ms),
        }
        outcome
    }

    async fn answer(&self, query: Query, deadline: Instant) -> Result<Answer, Refusal> {
        let plan = Arc::new(Plan::new(query, deadline)?);
        let filter = plan.query.project.as_deref().unwrap_or_default().to_lowercase();
        let scope =
            if self.folder(&filter).is_some() { Resolved::default() } else { self.scope(deadline).await };
        let names = self.names(&scope);
        let is_exact = names.iter().any(|name| name.to_lowercase() == filter);
        let is_wanted = |name: &str| {
            let name = name.to_lowercase();
            if is_exact { name == filter } else { name.contains(&filter) }
        };
        if scope.errors.is_empty() && !names.iter().any(|name| is_wanted(name)) {
            return Err(self.not_in_scope(&filter, &scope));
        }

        let local = self.folders.iter().filter(|folder| is_wanted(&folder.name)).map(|folder| {
            let (searched, plan) = (folder.clone(), plan.clone());
            self.logged(&folder.name, blocking(move || searched.search(&plan)))
        });
        let remote = async {
            let Some(remote) = &self.remote else { return Vec::new() };
            let live = remote.live_call();
            let projects = scope.projects.iter().filter(|project| is_wanted(&project.path_with_namespace));
            let searches = projects.map(|project| {
                self.logged(&project.path_with_namespace, remote.search(project, &plan, &live))
            });
            join_all(searches).await
        };
        let (local, remote) = join(join_all(local), remote).await;

        let (mut findings, mut errors) = (Vec::new(), scope.errors);
        for outcome in local.into_iter().chain(remote) {
            match outcome {
                Ok(found) => findings.push(found),
                Err(error) => errors.push(error),
            }
        }
        Ok(Answer::merge(findings, errors, plan.query.max_hits, self.max_answer_chars))
    }

    async fn logged(
        &self,
        project: &str,
        search: impl Future<Output = Result<Findings, Failure>>,
    ) -> Result<Findings, ProjectError> {
        let started = Instant::now();
        let outcome = search.await;
        let (event, duration_ms) = (format!("search_{}.project", self.name), duration_ms(started));
        match &outcome {
            Ok(found) => {
                info!(event, project, source = found.source, hits = found.matches.total, duration_ms)
            }
            Err(failure) => warn!(event, project, kind = failure.kind(), error = %failure, duration_ms),
        }
        outcome.map_err(|failure| ProjectError::new(project, &failure))
    }

    async fn file(&self, request: &FileRequest, deadline: Instant) -> Result<File, Refusal> {
        if let Some(folder) = self.folder(&request.project) {
            let (folder, wanted) = (folder.clone(), request.clone());
            return blocking(move || Ok(folder.fetch(&wanted)))
                .await
                .map_err(|failure| request.refusal(failure))?;
        }
        let scope = self.scope(deadline).await;
        let named = scope
            .projects
            .iter()
            .find(|project| project.path_with_namespace.eq_ignore_ascii_case(&request.project));
        if let Some(remote) = &self.remote
            && let Some(project) = named.cloned().or_else(|| remote.renamed(&request.project))
        {
            return remote.fetch(&project, request).await;
        }
        Err(self.not_in_scope(&request.project, &scope))
    }

    async fn scope(&self, deadline: Instant) -> Resolved {
        match &self.remote {
            Some(remote) => remote.projects(deadline).await,
            None => Resolved::default(),
        }
    }

    fn folder(&self, name: &str) -> Option<&Arc<Folder>> {
        self.folders.iter().find(|folder| folder.name.to_lowercase() == name.to_lowercase())
    }

    fn names<'a>(&'a self, scope: &'a Resolved) -> Vec<&'a str> {
        let folders = self.folders.iter().map(|folder| folder.name.as_str());
        folders.chain(scope.projects.iter().map(|project| project.path_with_namespace.as_str())).collect()
    }

    fn not_in_scope(&self, name: &str, scope: &Resolved) -> Refusal {
        let names = self.names(scope);
        let mut message = if names.is_empty() {
            "the search scope holds no project".to_owned()
        } else {
            format!("no project '{name}' is in the search scope, which holds {}", some_names(&names))
        };
        if !scope.errors.is_empty() {
            let errors: Vec<_> =
                scope.errors.iter().map(|entry| format!("{} ({})", entry.project, entry.error)).collect();
            message += &format!("; not resolved: {}", some_names(&errors));
        }
        Refusal(message)
    }
}
