//! GitLab's own blob search, for projects that are not in memory.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use syntax::secrets::{MASK, Secrets};
use tokio::sync::{OnceCell, OwnedSemaphorePermit, Semaphore};

use crate::answer::Findings;
use crate::failure::Failure;
use crate::gitlab::{BlobPage, GitLab, Project, SEARCH_PAGE_SIZE};
use crate::query::Plan;
use crate::scan::{Matches, Seen};
use crate::{Limit, Query, secrets, text};

/// GitLab takes a word that starts with one of these for a filter, not for text.
const FILTERS: &[&str] = &["filename:", "path:", "extension:", "blob:"];

/// Its abuse check answers some queries with no results and no error: these words alone, a single
/// character, a term over 100 characters, and more than five alternatives.
const STOP_WORDS: &str = "a an and are as at be but by for if in into is it no not of on or such that the \
                          their then there these they this to was will with";
const MAX_TERM_CHARS: usize = 100;
const MAX_ALTERNATIVES: usize = 5;

/// The live searches of one call.
pub(crate) struct LiveCall {
    gitlab: Arc<GitLab>,
    /// Taken by the first project that needs the network, so calls served from memory never queue.
    turn: OnceCell<Arc<OwnedSemaphorePermit>>,
    searches: Arc<Semaphore>,
}

impl LiveCall {
    pub(super) fn new(gitlab: Arc<GitLab>) -> Self {
        Self { searches: Arc::new(Semaphore::new(gitlab.searches_per_call)), turn: OnceCell::new(), gitlab }
    }

    pub(super) async fn search(&self, project: &Arc<Project>, plan: &Plan) -> Result<Findings, Failure> {
        if let Some(reason) = unanswerable(&plan.query) {
            return Err(Failure::NeedsCopy(reason));
        }
        let text = plan.query.text.trim().to_owned();
        let key = self.gitlab.cache.key("search", &json!([project.id, project.last_activity_at, text]));
        if let Some(page) = self.gitlab.cache.get(&key).await {
            return Ok(findings(project, plan, without_secrets(page), "cache"));
        }

        let take_turn = || async { self.gitlab.live_calls.clone().acquire_owned().await.map(Arc::new) };
        let turn = self.turn.get_or_try_init(take_turn).await.map_err(|_| Failure::Internal)?.clone();
        let permit = self.searches.clone().acquire_owned().await;
        // GitLab works on even when we stop listening. So the request keeps its permits until it ends,
        // and its result is cached for the next call.
        let (gitlab, searched) = (self.gitlab.clone(), project.clone());
        let request = tokio::spawn(async move {
            let _permits = (turn, permit);
            let page = without_secrets(gitlab.client.search_blobs(&searched, &text).await?);
            gitlab.cache.set(&key, &page).await;
            Ok(page)
        });
        Ok(findings(project, plan, request.await.unwrap_or(Err(Failure::Internal))?, "live"))
    }
}

/// Why GitLab would answer something other than this query, if it would.
fn unanswerable(query: &Query) -> Option<&'static str> {
    let text = query.text.trim();
    let is_abuse = |part: &str| part.chars().count() == 1 || STOP_WORDS.split(' ').any(|word| word == part);
    let words = || text.split_whitespace();
    if query.regex {
        Some("a regular expression; use literal text")
    } else if words()
        .any(|word| FILTERS.iter().any(|filter| word.trim_start_matches('-').starts_with(filter)))
    {
        Some("text that looks like one of its filters")
    } else if words().any(|word| word.chars().count() > MAX_TERM_CHARS) {
        Some("a word of more than 100 characters")
    } else if text.split('|').any(is_abuse) || text.split('|').count() > MAX_ALTERNATIVES {
        Some("a single character, a very common word or many '|'")
    } else if words().collect::<Vec<_>>().join(" ") != text {
        Some("text with tabs or repeated spaces")
    } else {
        None
    }
}

/// Applied before a page is cached, and again after: Redis is not trusted to have kept it clean.
fn without_secrets(mut page: BlobPage) -> BlobPage {
    let holds_key = page.blobs.iter().filter(|blob| secrets::may_be_part_of_key(&blob.data));
    let with_keys: Vec<String> = holds_key.map(|blob| blob.path.clone()).collect();
    page.blobs.retain(|blob| !secrets::is_secret_path(&blob.path) && !with_keys.contains(&blob.path));
    for blob in &mut page.blobs {
        blob.data = masked(&blob.data);
    }
    page
}

fn masked(fragment: &str) -> String {
    Secrets::in_fragment(fragment).masked(fragment).into_owned()
}

/// Looks for the query in what GitLab sent. That finds the line within each fragment, and drops files
/// that matched only by name.
fn findings(project: &Project, plan: &Plan, page: BlobPage, source: &'static str) -> Findings {
    let age = page.age();
    // Fragments overlap, so their lines are put back in place first.
    let mut files: HashMap<String, BTreeMap<usize, String>> = HashMap::new();
    for blob in page.blobs.into_iter().filter(|blob| plan.wants_path(&blob.path) && !blob.data.contains('\0'))
    {
        let lines = files.entry(blob.path).or_default();
        let numbers = blob.startline.max(1) as usize..;
        for (number, line) in numbers.zip(text::with_lf(blob.data.into()).lines()) {
            // Only one of two fragments may show that the line holds a secret.
            let kept = lines.entry(number).or_default();
            if line.matches(MASK).count() >= kept.matches(MASK).count() {
                line.clone_into(kept);
            }
        }
    }
    let mut matches = Matches::default();
    for (path, lines) in files {
        let lines: Vec<(usize, String)> = lines.into_iter().collect();
        let mut seen = Seen::default();
        for stretch in lines.chunk_by(|a, b| a.0 + 1 == b.0) {
            let text: String = stretch.iter().flat_map(|(_, line)| [line, "\n"]).collect();
            matches.scan_stretch(plan, &path, &masked(&text), stretch[0].0, &mut seen);
        }
    }

    let mut caveats = vec![Limit::new(
        "live_search",
        match source {
            "cache" => format!(
                "not in memory; answered from cached results of GitLab's own search, {}, which may predate a push",
                in_words(age)
            ),
            _ => "not in memory; answered by GitLab's own search, which names no commit".to_owned(),
        },
    )];
    // GitLab also counts matches inside secrets, so with no hit its count could confirm a guess.
    if page.has_more && matches.total > 0 {
        caveats.push(Limit::new(
            "live_page",
            format!("GitLab has more results than the first {SEARCH_PAGE_SIZE}, which are all we read"),
        ));
    }
    Findings { version: project.version(project.branch(), None), source, matches, caveats }
}

/// In whole minutes, so that projects that were searched together share one note.
fn in_words(age: Option<Duration>) -> String {
    match age.map(|age| age.as_secs() / 60) {
        None => "of unknown age".to_owned(),
        Some(0) => "under a minute old".to_owned(),
        Some(minutes @ ..60) => format!("{minutes} min old"),
        Some(minutes) => format!("{} h {} min old", minutes / 60, minutes % 60),
    }
}
