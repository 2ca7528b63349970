//! The mock's endpoints, with GitLab's own defaults wherever a parameter is left out.

use std::collections::HashMap;

use axum::body::{Body, Bytes};
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use super::{Endpoint, Fault, Mock, Repository};

type Parameters = HashMap<String, String>;

pub async fn answer(
    State(mock): State<Mock>,
    Query(parameters): Query<Parameters>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    // Splitting before decoding makes a path that was not encoded as one segment a 404.
    let segments: Vec<_> =
        uri.path().split('/').skip(1).map(|part| percent_decode_str(part).decode_utf8_lossy()).collect();
    let segments: Vec<&str> = segments.iter().map(AsRef::as_ref).collect();
    let (endpoint, owner, name) = match segments[..] {
        ["api", "v4", "projects", id] => (Endpoint::Project, id, ""),
        ["api", "v4", "groups", id, "projects"] => (Endpoint::Group, id, ""),
        ["api", "v4", "projects", id, "search"] => (Endpoint::Search, id, ""),
        ["api", "v4", "projects", id, "repository", "branches", "main"] => (Endpoint::Head, id, ""),
        ["api", "v4", "projects", id, "repository", "archive.zip"] => (Endpoint::Archive, id, ""),
        ["api", "v4", "projects", id, "repository", "files", path, "raw"] => (Endpoint::Raw, id, path),
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    let _in_flight = (endpoint == Endpoint::Search).then(|| InFlight::new(&mock));
    let delay = mock.state().delays.get(&endpoint).copied();
    if let Some(delay) = delay {
        tokio::time::sleep(delay).await;
    }

    let (response, fault) = {
        let state = &mut *mock.state();
        state.requests.push(endpoint);
        if headers.get("authorization").is_none_or(|value| *value != format!("Bearer {}", state.token)) {
            return StatusCode::UNAUTHORIZED.into_response();
        }
        if let (Endpoint::Search, Some(left)) = (endpoint, &mut state.search_allowance) {
            match left.checked_sub(1) {
                Some(fewer) => *left = fewer,
                None => return throttled(60),
            }
        }
        let repository = state.repositories.iter().find(|it| it.path == owner || it.id.to_string() == owner);
        let key = (endpoint, repository.map_or(owner, |it| &it.path).to_owned());
        let fault = state.faults.get(&key).cloned();
        if let Some(Fault::ThrottleOnce(_)) = fault {
            state.faults.remove(&key);
        }
        let response = match repository {
            _ if endpoint == Endpoint::Group => group(&mock, &state.repositories, owner, &parameters),
            Some(repository) => project(&mock, repository, endpoint, name, &parameters),
            None => match state.repositories.iter().find(|it| it.old_path.as_deref() == Some(owner)) {
                Some(renamed) => redirect(format!("{}/api/v4/projects/{}", mock.url, renamed.id)),
                None => StatusCode::NOT_FOUND.into_response(),
            },
        };
        (response, fault)
    };
    match fault {
        Some(fault) => spoil(response, fault).await,
        None => response,
    }
}

fn project(
    mock: &Mock,
    repository: &Repository,
    endpoint: Endpoint,
    path: &str,
    parameters: &Parameters,
) -> Response {
    let commit = repository.commit();
    let is_head =
        |name| parameters.get(name).is_none_or(|value| ["main", "HEAD", &commit].contains(&value.as_str()));
    match endpoint {
        Endpoint::Project => axum::Json(describe(mock, repository)).into_response(),
        Endpoint::Head => axum::Json(json!({"name": "main", "commit": {"id": commit}})).into_response(),
        Endpoint::Archive if is_head("sha") => repository.zip.clone().into_response(),
        Endpoint::Search if parameters["scope"] == "blobs" => {
            page(blobs(repository, &parameters["search"]), parameters)
        }
        Endpoint::Raw if is_head("ref") && repository.files.contains_key(path) => {
            ([("x-gitlab-commit-id", &commit)], repository.files[path].clone()).into_response()
        }
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

fn group(mock: &Mock, repositories: &[Repository], group: &str, parameters: &Parameters) -> Response {
    let is = |name, value: &str| parameters.get(name).is_some_and(|given| given == value);
    let prefix = format!("{group}/");
    if !repositories.iter().any(|it| it.path.starts_with(&prefix)) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let listed = repositories.iter().filter(|it| {
        let is_owned = it
            .path
            .strip_prefix(&prefix)
            .is_some_and(|rest| is("include_subgroups", "true") || !rest.contains('/'));
        let is_shared = it.shared_with.as_deref() == Some(group) && !is("with_shared", "false");
        (is_owned || is_shared) && !(it.archived && is("archived", "false"))
    });
    page(listed.map(|it| describe(mock, it)).collect(), parameters)
}

fn describe(mock: &Mock, repository: &Repository) -> Value {
    json!({
        "id": repository.id,
        "path_with_namespace": repository.path,
        "web_url": format!("{}/{}", mock.url, repository.path),
        "default_branch": (repository.pushes > 0 && !repository.hides_code).then_some("main"),
        "empty_repo": repository.pushes == 0,
        "archived": repository.archived,
        "last_activity_at": "2026-01-01T00:00:00Z",
    })
}

/// Files whose path matches come first, with their opening lines; then each match with two lines around it.
fn blobs(repository: &Repository, search: &str) -> Vec<Value> {
    let matches = |text: &str| text.to_lowercase().contains(&search.to_lowercase());
    let (mut by_path, mut by_content) = (Vec::new(), Vec::new());
    for (path, bytes) in &repository.files {
        let text = String::from_utf8_lossy(bytes);
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let blob = |index: usize| {
            let first = index.saturating_sub(2);
            let data = lines[first..lines.len().min(index + 3)].concat();
            json!({"path": path, "data": data, "startline": first + 1, "ref": "main", "id": null, "project_id": repository.id})
        };
        by_path.extend(matches(path).then(|| blob(0)));
        by_content.extend((0..lines.len()).filter(|&index| matches(lines[index])).map(blob));
    }
    [by_path, by_content].concat()
}

fn page(items: Vec<Value>, parameters: &Parameters) -> Response {
    let number = |name, default: usize| parameters.get(name).map_or(default, |value| value.parse().unwrap());
    let (page, size) = (number("page", 1), number("per_page", 20).min(100));
    let next = if page * size < items.len() { (page + 1).to_string() } else { String::new() };
    let items: Vec<_> = items.into_iter().skip((page - 1) * size).take(size).collect();
    ([("x-next-page", next)], axum::Json(items)).into_response()
}

async fn spoil(response: Response, fault: Fault) -> Response {
    let body = axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap();
    let half = body.slice(..body.len() / 2);
    match fault {
        // Some error pages repeat the request's headers.
        Fault::Status(status) => (StatusCode::from_u16(status).unwrap(), super::TOKEN).into_response(),
        Fault::ThrottleOnce(seconds) => throttled(seconds),
        Fault::Hang => std::future::pending().await,
        Fault::Html => Html("<html><body>Sign in</body></html>").into_response(),
        Fault::Truncated => half.into_response(),
        Fault::Dropped => {
            let chunks: [std::io::Result<Bytes>; 2] =
                [Ok(half), Err(std::io::ErrorKind::ConnectionReset.into())];
            Body::from_stream(futures::stream::iter(chunks)).into_response()
        }
        Fault::Redirect(target) => redirect(target),
    }
}

fn throttled(seconds: u64) -> Response {
    (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds.to_string())], "Retry later").into_response()
}

fn redirect(target: String) -> Response {
    (StatusCode::MOVED_PERMANENTLY, [("location", target)]).into_response()
}

struct InFlight(Mock);

impl InFlight {
    fn new(mock: &Mock) -> Self {
        let state = &mut *mock.state();
        state.searches_in_flight += 1;
        state.most_searches_in_flight = state.most_searches_in_flight.max(state.searches_in_flight);
        Self(mock.clone())
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        self.0.state().searches_in_flight -= 1;
    }
}
