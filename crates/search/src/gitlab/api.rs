//! The six GitLab endpoints that we use, and the shapes of their answers.

use std::time::{Duration, UNIX_EPOCH};

use reqwest::Response;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Reservation;
use super::client::{Client, Request, at_most, body, header};
use super::pauses::Allowance;
use crate::answer::{Version, url_path};
use crate::failure::Failure;
use crate::text::MAX_FILE_BYTES;

/// GitLab's largest page. A further page would spend another search of the allowance.
pub(crate) const SEARCH_PAGE_SIZE: &str = "100";

const MAX_JSON_BYTES: usize = 16 << 20;
/// Ends a listing that never does: 100,000 projects.
const MAX_PAGES: usize = 1000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Project {
    pub id: u64,
    pub path_with_namespace: String,
    pub web_url: String,
    /// Absent from an empty repository, and from one whose code the token may not read.
    pub default_branch: Option<String>,
    #[serde(default)]
    pub empty_repo: bool,
    pub last_activity_at: Option<String>,
}

/// A few lines of a file around a match.
#[derive(Serialize, Deserialize)]
pub(crate) struct Blob {
    pub path: String,
    pub data: String,
    /// The number of the first line of `data`.
    pub startline: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct BlobPage {
    pub blobs: Vec<Blob>,
    pub has_more: bool,
    /// In seconds since 1970. Absent from what a replica of an earlier version has cached.
    received_at: Option<u64>,
}

pub(crate) struct RawFile {
    pub bytes: Vec<u8>,
    pub commit: Option<String>,
}

impl BlobPage {
    pub(crate) fn age(&self) -> Option<Duration> {
        Some(Duration::from_secs(now().saturating_sub(self.received_at?)))
    }
}

fn now() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

impl Project {
    pub(crate) fn branch(&self) -> &str {
        self.default_branch.as_deref().unwrap_or("HEAD")
    }

    /// Links name the commit where it is known, so that they keep pointing at the same line.
    pub(crate) fn version(&self, git_ref: &str, commit: Option<String>) -> Version {
        let revision = url_path(commit.as_deref().unwrap_or(git_ref));
        Version {
            project: self.path_with_namespace.clone(),
            git_ref: git_ref.to_owned(),
            files_url: format!("{}/-/blob/{revision}", self.web_url),
            commit,
        }
    }
}

impl Client {
    pub(crate) async fn project(&self, path: &str) -> Result<Project, Failure> {
        let request = Request {
            allowance: Allowance::Lookup,
            collection: "projects",
            owner: path,
            rest: &[],
            query: &[],
        };
        json(self.get(&request).await?).await
    }

    pub(crate) async fn group_projects(&self, path: &str) -> Result<Vec<Project>, Failure> {
        let mut projects = Vec::new();
        let mut page = String::from("1");
        for _ in 0..MAX_PAGES {
            let query = &[
                ("include_subgroups", "true"),
                ("archived", "false"),
                ("with_shared", "false"),
                // The default order puts a new project first, which would shift the pages under us.
                ("order_by", "id"),
                ("sort", "asc"),
                ("per_page", "100"),
                ("page", &page),
            ];
            let request = Request {
                allowance: Allowance::Lookup,
                collection: "groups",
                owner: path,
                rest: &["projects"],
                query,
            };
            let response = self.get(&request).await?;
            let next = header(&response, "x-next-page").map(str::to_owned);
            projects.extend(json::<Vec<Project>>(response).await?);
            match next {
                Some(next) if next == page => break,
                Some(next) => page = next,
                None => return Ok(projects),
            }
        }
        Err(Failure::Malformed("a listing without an end"))
    }

    /// The id of the latest commit on the default branch.
    pub(crate) async fn head(&self, project: &Project) -> Result<String, Failure> {
        #[derive(Deserialize)]
        struct Branch {
            commit: Commit,
        }
        #[derive(Deserialize)]
        struct Commit {
            id: String,
        }
        let branch = project.default_branch.as_deref().ok_or(Failure::Forbidden)?;
        let response =
            self.within(project, Allowance::Lookup, &["repository", "branches", branch], &[]).await?;
        Ok(json::<Branch>(response).await?.commit.id)
    }

    /// A zip of one commit, charged to `reservation` as it arrives.
    pub(crate) async fn archive(
        &self,
        project: &Project,
        commit: &str,
        reservation: &mut Reservation,
    ) -> Result<Vec<u8>, Failure> {
        let query = [("sha", commit), ("include_lfs_blobs", "false")];
        let response =
            self.within(project, Allowance::Archive, &["repository", "archive.zip"], &query).await?;
        body(response, |more| reservation.grow(more)).await
    }

    /// Names no ref: the default branch is what GitLab's search clusters index.
    pub(crate) async fn search_blobs(&self, project: &Project, text: &str) -> Result<BlobPage, Failure> {
        let query = [("scope", "blobs"), ("search", text), ("per_page", SEARCH_PAGE_SIZE)];
        let response = self.within(project, Allowance::Search, &["search"], &query).await?;
        let has_more = header(&response, "x-next-page").is_some();
        Ok(BlobPage { blobs: json(response).await?, has_more, received_at: Some(now()) })
    }

    pub(crate) async fn raw_file(
        &self,
        project: &Project,
        path: &str,
        git_ref: &str,
    ) -> Result<RawFile, Failure> {
        let rest = ["repository", "files", path, "raw"];
        let response = self.within(project, Allowance::File, &rest, &[("ref", git_ref)]).await?;
        let commit = header(&response, "x-gitlab-commit-id").map(str::to_owned);
        // GitLab serves raw files as plain text or bytes, never as a page; a proxy's sign-in form is one.
        if commit.is_none()
            && header(&response, "content-type").is_some_and(|kind| kind.starts_with("text/html"))
        {
            return Err(Failure::Malformed(
                "a web page in place of the file; a proxy may be asking for a sign-in",
            ));
        }
        Ok(RawFile { bytes: body(response, at_most(MAX_FILE_BYTES)).await?, commit })
    }

    /// Projects are addressed by number, which survives a rename.
    async fn within(
        &self,
        project: &Project,
        allowance: Allowance,
        rest: &[&str],
        query: &[(&'static str, &str)],
    ) -> Result<Response, Failure> {
        self.get(&Request { allowance, collection: "projects", owner: &project.id.to_string(), rest, query })
            .await
    }
}

async fn json<T: DeserializeOwned>(response: Response) -> Result<T, Failure> {
    serde_json::from_slice(&body(response, at_most(MAX_JSON_BYTES)).await?)
        .map_err(|_| Failure::Malformed("not the JSON of its API; a proxy may be asking for a sign-in"))
}
