//! The GitLab projects of one scope: searched in memory where a copy is held, and live elsewhere.

mod copy;
mod live;
mod mirror;
mod scope;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, Once, Weak};
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

pub(crate) use live::LiveCall;
use mirror::{Held, Mirror};
pub(crate) use scope::Resolved;
use scope::Scope;

use crate::answer::Findings;
use crate::excerpt::File;
use crate::failure::Failure;
use crate::gitlab::{GitLab, Project};
use crate::query::Plan;
use crate::text::{self, NotText};
use crate::{FileRequest, Refusal, blocking, computing, lock};

/// No caller waits for the background resolution, so it can be patient.
const BACKGROUND_PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Remote {
    gitlab: Arc<GitLab>,
    scope: Scope,
    mirrors: Mutex<HashMap<u64, Arc<Mirror>>>,
    background: Once,
}

enum Winner {
    Copy(Held),
    Live(Findings),
}

impl Remote {
    pub(crate) fn new(gitlab: Arc<GitLab>, scope: &[String]) -> Arc<Self> {
        let scope = Scope::new(gitlab.clone(), scope);
        Arc::new(Self { gitlab, scope, mirrors: Mutex::default(), background: Once::new() })
    }

    /// Starts copying, and following pushes, for as long as this value lives.
    pub(crate) fn keep_current(self: &Arc<Self>) {
        self.background.call_once(|| {
            // Huge pages add about 40 MB of slack around 100 MB of copies. Failing to refuse them is harmless.
            #[cfg(target_os = "linux")]
            let _ = rustix::thread::disable_transparent_huge_pages(true);
            tokio::spawn(follow(Arc::downgrade(self)));
        });
    }

    /// The first step of every call.
    pub(crate) async fn projects(&self, deadline: Instant) -> Resolved {
        self.gitlab.client.forget_rejections();
        self.scope.resolve(deadline).await
    }

    pub(crate) fn renamed(&self, old_path: &str) -> Option<Arc<Project>> {
        self.scope.renamed(old_path)
    }

    pub(crate) fn live_call(&self) -> LiveCall {
        LiveCall::new(self.gitlab.clone())
    }

    pub(crate) async fn search(
        &self,
        project: &Arc<Project>,
        plan: &Arc<Plan>,
        live: &LiveCall,
    ) -> Result<Findings, Failure> {
        // GitLab hides the branch from a token that may not read the code. Its search would find nothing.
        if project.default_branch.is_none() {
            return Err(Failure::Forbidden);
        }
        let mirror = self.mirror(project);
        let start_copying = || {
            if !mirror.was_tried() {
                mirror.update(&self.gitlab, project);
            }
        };
        // A process that makes one call and ends copies only what GitLab's search cannot answer.
        if self.background.is_completed() {
            start_copying();
        }
        // Whichever comes first answers: the copy, which is usually here already, or GitLab.
        let mut failure = Failure::Timeout;
        let race = async {
            let outcome = tokio::select! {
                biased;
                Some(held) = mirror.awaited() => return Some(Winner::Copy(held)),
                outcome = live.search(project, plan) => outcome,
            };
            match outcome {
                Ok(findings) => return Some(Winner::Live(findings)),
                Err(reason) => failure = reason,
            }
            if !failure.spares_archive() {
                return None;
            }
            start_copying();
            mirror.awaited().await.map(Winner::Copy)
        };
        match timeout_at(plan.deadline, race).await.ok().flatten() {
            Some(Winner::Copy(Held { copy, staleness })) => {
                let (project, plan) = (project.clone(), plan.clone());
                let mut findings = computing(move || copy.search(&project, &plan)).await?;
                findings.caveats.extend(staleness);
                Ok(findings)
            }
            Some(Winner::Live(findings)) => Ok(findings),
            None => Err(failure),
        }
    }

    pub(crate) async fn fetch(&self, project: &Project, request: &FileRequest) -> Result<File, Refusal> {
        let git_ref = request.git_ref.as_deref().filter(|name| *name != "HEAD").unwrap_or(project.branch());
        if let Some(Held { copy, staleness }) = self.mirror(project).held()
            && (git_ref == project.branch() || git_ref == copy.commit)
            && let Some(text) = copy.text(&request.path)
        {
            let version = project.version(git_ref, Some(copy.commit.clone()));
            return Ok(File { version, text: text.to_owned(), caveats: staleness.into_iter().collect() });
        }
        let raw = match self.gitlab.client.raw_file(project, &request.path, git_ref).await {
            Ok(raw) => raw,
            Err(Failure::TooLarge) => return Err(request.refusal(NotText::TooLarge)),
            Err(Failure::NotFound) => {
                return Err(request.refusal(format!("there is no such file at {git_ref}")));
            }
            Err(failure) => return Err(request.refusal(failure)),
        };
        let text = blocking(move || {
            Ok(text::read(raw.bytes.as_slice(), raw.bytes.len() as u64, &mut Vec::new()).map(String::from))
        })
        .await;
        let text =
            text.map_err(|failure| request.refusal(failure))?.map_err(|reason| request.refusal(reason))?;
        Ok(File { version: project.version(git_ref, raw.commit), text, caveats: Vec::new() })
    }

    fn mirror(&self, project: &Project) -> Arc<Mirror> {
        lock(&self.mirrors).entry(project.id).or_default().clone()
    }

    /// Drops the copies of projects that have left the scope, and updates the others.
    async fn update_mirrors(&self) {
        let projects = self.scope.resolve(Instant::now() + BACKGROUND_PATIENCE).await.projects;
        let in_scope: HashSet<u64> = projects.iter().map(|project| project.id).collect();
        lock(&self.mirrors).retain(|id, _| in_scope.contains(id));
        for project in &projects {
            self.mirror(project).update(&self.gitlab, project);
        }
    }
}

async fn follow(remote: Weak<Remote>) {
    for round in 1u64.. {
        let Some(remote) = remote.upgrade() else { return };
        if !remote.gitlab.client.is_rejected() {
            if round % 2 == 0 {
                remote.scope.refresh();
            }
            remote.update_mirrors().await;
        }
        let refresh = remote.gitlab.refresh;
        drop(remote);
        sleep(refresh).await;
    }
}
