//! Merges what each project found into one ranked answer of bounded size, naming every cut.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};
use serde::Serialize;
use syntax::secrets::MASK;

use crate::failure::Failure;
use crate::scan::{Kind, MAX_LINE_BYTES, Match, Matches};

/// How many names a note lists before it only counts.
const MAX_NAMES_LISTED: usize = 5;

/// Room kept for the notes that are written after the hits have been fitted.
const LAST_NOTES_CHARS: usize = 600;

#[derive(Debug, Default, Serialize)]
pub struct Answer {
    /// Matching lines, best first.
    pub hits: Vec<Hit>,
    /// Projects and scope entries that could not be searched.
    pub errors: Vec<ProjectError>,
    /// Everything that was cut or may be missing. Empty when the hits are complete.
    pub limits: Vec<Limit>,
}

#[derive(Debug, Serialize)]
pub struct Hit {
    pub project: String,
    pub path: String,
    /// The branch, or `working-tree` for a local folder.
    #[serde(rename = "ref")]
    pub git_ref: String,
    /// Absent for local folders and for GitLab's own search, which does not tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// The matching line, counted from 1.
    pub line: usize,
    pub kind: Kind,
    pub snippet: String,
    /// The line at which the snippet starts.
    pub snippet_line: usize,
    pub web_url: String,
}

#[derive(Debug, Serialize)]
pub struct ProjectError {
    pub project: String,
    /// Such as `timeout`, `forbidden`, `not_found` or `throttled`.
    pub kind: &'static str,
    pub error: String,
}

impl ProjectError {
    pub(crate) fn new(project: &str, failure: &Failure) -> Self {
        Self { project: project.to_owned(), kind: failure.kind(), error: failure.to_string() }
    }
}

/// Something that was cut, or may be missing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Limit {
    /// Such as `max_results`, `answer_size` or `live_search`.
    pub name: &'static str,
    pub detail: String,
}

impl Limit {
    pub(crate) fn new(name: &'static str, detail: impl Into<String>) -> Self {
        Self { name, detail: detail.into() }
    }

    pub(crate) fn masked() -> Self {
        Self::new("masked", format!("Values that may be secret are shown as {MASK}, and are not searched."))
    }
}

/// The state of a project that some text was read from.
pub(crate) struct Version {
    pub project: String,
    pub git_ref: String,
    pub commit: Option<String>,
    /// A file's URL is this one, a slash and its path.
    pub files_url: String,
}

impl Version {
    pub(crate) fn web_url(&self, path: &str, line: usize) -> String {
        format!("{}/{}#L{line}", self.files_url, url_path(path))
    }
}

/// Also encodes brackets, which would end a Markdown link.
pub(crate) fn url_path(path: &str) -> PercentEncode<'_> {
    const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    utf8_percent_encode(path, ENCODED)
}

/// One project's part of an answer.
pub(crate) struct Findings {
    pub version: Version,
    /// For the log: `local`, `copy`, `live` or `cache`.
    pub source: &'static str,
    pub matches: Matches,
    /// What may be missing. Projects with the same caveat share one entry of `limits`.
    pub caveats: Vec<Limit>,
}

impl Answer {
    pub(crate) fn merge(
        findings: Vec<Findings>,
        mut errors: Vec<ProjectError>,
        max_hits: usize,
        max_chars: usize,
    ) -> Self {
        let total: usize = findings.iter().map(|found| found.matches.total).sum();
        let met_mask = total == 0 && findings.iter().any(|found| found.matches.met_mask);
        let mut limits = caveats(&findings);
        let dropped = truncate_to(&mut limits, max_chars / 6);
        if dropped > 0 {
            limits.push(Limit::new(
                "answer_size",
                format!("{dropped} more notes like these are left out for length."),
            ));
        }
        let dropped = truncate_to(&mut errors, max_chars / 3);
        if dropped > 0 {
            limits.push(Limit::new(
                "answer_size",
                format!("{dropped} more projects failed; their errors are left out for length."),
            ));
        }

        let (mut hits, is_cut): (Vec<Hit>, Vec<bool>) = best_hits(findings, max_hits).into_iter().unzip();
        let room = max_chars.saturating_sub(json_chars(&limits) + json_chars(&errors) + LAST_NOTES_CHARS);
        let cut = if truncate_to(&mut hits, room) > 0 { "answer_size" } else { "max_results" };
        if hits.len() < total {
            limits.push(Limit::new(
                cut,
                format!(
                    "Showing the best {} of {total} matching lines. \
                 A longer query, or a project or path filter, shows others.",
                    hits.len()
                ),
            ));
        }
        if is_cut[..hits.len()].contains(&true) {
            limits.push(Limit::new(
                "long_line",
                format!("Snippet lines over {MAX_LINE_BYTES} bytes are cut at the mark …"),
            ));
        }
        if met_mask || hits.iter().any(|hit| hit.snippet.contains(MASK)) {
            limits.push(Limit::masked());
        }
        Self { hits, errors, limits }
    }
}

/// Among matches of equal rank, projects take turns. Each hit comes with whether its snippet was cut.
fn best_hits(findings: Vec<Findings>, max_hits: usize) -> Vec<(Hit, bool)> {
    let mut versions = Vec::new();
    let mut queue: Vec<(usize, usize, Match)> = Vec::new();
    for (project, Findings { version, matches, .. }) in findings.into_iter().enumerate() {
        versions.push(version);
        for found in matches.into_sorted() {
            let previous = queue.last().filter(|(_, of, last)| *of == project && last.rank == found.rank);
            queue.push((previous.map_or(0, |(turn, ..)| turn + 1), project, found));
        }
    }
    queue.sort_unstable_by_key(|(turn, project, found)| (found.rank, *turn, *project));
    let hit = |(_, project, found): (usize, usize, Match)| {
        let version = &versions[project];
        let hit = Hit {
            project: version.project.clone(),
            git_ref: version.git_ref.clone(),
            commit: version.commit.clone(),
            web_url: version.web_url(&found.path, found.line),
            path: found.path,
            line: found.line,
            kind: found.rank.kind,
            snippet: found.snippet.text,
            snippet_line: found.line - found.snippet.lines_before,
        };
        (hit, found.snippet.is_cut)
    };
    queue.into_iter().take(max_hits).map(hit).collect()
}

fn caveats(findings: &[Findings]) -> Vec<Limit> {
    let mut groups: Vec<(&Limit, Vec<&str>)> = Vec::new();
    for found in findings {
        for caveat in &found.caveats {
            match groups.iter_mut().find(|(shared, _)| *shared == caveat) {
                Some((_, projects)) => projects.push(&found.version.project),
                None => groups.push((caveat, vec![&found.version.project])),
            }
        }
    }
    groups
        .into_iter()
        .map(|(caveat, projects)| {
            Limit::new(caveat.name, format!("{}: {}.", some_names(&projects), caveat.detail))
        })
        .collect()
}

/// `a, b, c, d, e and 33 more`.
pub(crate) fn some_names(names: &[impl AsRef<str>]) -> String {
    let listed: Vec<&str> = names.iter().take(MAX_NAMES_LISTED).map(AsRef::as_ref).collect();
    match names.len() - listed.len() {
        0 => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}

/// Keeps the items that fit in `room` characters of JSON, and returns how many did not.
fn truncate_to<T: Serialize>(items: &mut Vec<T>, room: usize) -> usize {
    let mut used = 0;
    let fits = |item: &&T| {
        used += json_chars(item) + 1;
        used <= room
    };
    let kept = items.iter().take_while(fits).count();
    items.drain(kept..).count()
}

pub(crate) fn json_chars(value: &impl Serialize) -> usize {
    serde_json::to_string(value).map_or(0, |json| json.chars().count())
}
