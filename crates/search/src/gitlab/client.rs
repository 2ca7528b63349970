//! HTTP to GitLab: where the token may go, when to hold back, and what each status means.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::{Response, redirect};
use secrecy::ExposeSecret;
use url::{Host, Url};

use super::GitLabConfig;
use super::pauses::{Allowance, Pauses};
use crate::SettingsError;
use crate::failure::Failure;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// GitLab packs an archive before it sends the first byte.
const ARCHIVE_TIMEOUT: Duration = Duration::from_secs(180);
const MAX_REDIRECTS: usize = 5;

/// A pause this short is waited out; a longer one is reported, so that it does not hold up the answer.
const MAX_WAIT: Duration = Duration::from_secs(3);
const DEFAULT_PAUSE_SECONDS: u64 = 60;
const MAX_PAUSE_SECONDS: u64 = 3600;

/// Repeated failed logins can get an address banned, so requests stop after this many in a row.
const MAX_REJECTIONS: usize = 3;

pub(crate) struct Client {
    api: Url,
    headers: HeaderMap,
    request_timeout: Duration,
    /// Built on first use, because reading the system's trust store takes a while.
    http: OnceLock<Result<reqwest::Client, Failure>>,
    pauses: Pauses,
    rejections: AtomicUsize,
    /// Counted apart: a search needs a token where a public project's archive needs none.
    search_rejections: AtomicUsize,
}

/// A GET of `/api/v4/<collection>/<owner>/<rest…>?<query>`.
pub(super) struct Request<'a> {
    pub allowance: Allowance,
    pub collection: &'static str,
    pub owner: &'a str,
    pub rest: &'a [&'a str],
    pub query: &'a [(&'static str, &'a str)],
}

impl Client {
    pub(super) fn new(config: &GitLabConfig) -> Result<Self, SettingsError> {
        let mut headers = HeaderMap::new();
        if let Some(token) = &config.token {
            let mut value = HeaderValue::try_from(format!("Bearer {}", token.expose_secret().trim()))
                .map_err(|_| SettingsError("the GitLab token holds characters that no token has".into()))?;
            value.set_sensitive(true);
            headers.insert(AUTHORIZATION, value);
        }
        Ok(Self {
            api: api_url(&config.url)?,
            headers,
            request_timeout: config.request_timeout,
            http: OnceLock::new(),
            pauses: Pauses::default(),
            rejections: AtomicUsize::new(0),
            search_rejections: AtomicUsize::new(0),
        })
    }

    /// Whether the latest answer, other than to a search, was a 401. Background work then rests.
    pub(crate) fn is_rejected(&self) -> bool {
        self.rejections.load(Relaxed) > 0
    }

    /// Only a caller's new request is a reason to present a rejected token again.
    pub(crate) fn forget_rejections(&self) {
        self.rejections.store(0, Relaxed);
        self.search_rejections.store(0, Relaxed);
    }

    /// A successful response, after at most one short wait for a rate limit.
    pub(super) async fn get(&self, request: &Request<'_>) -> Result<Response, Failure> {
        let pause = || self.pauses.remaining(request.allowance, request.owner);
        let mut may_wait = true;
        loop {
            if let Some(pause) = pause() {
                if pause > MAX_WAIT || !may_wait {
                    return Err(Failure::Throttled { seconds: pause.as_secs_f64().ceil() as u64 });
                }
                may_wait = false;
                tokio::time::sleep(pause).await;
            }
            match self.send(request).await {
                Err(Failure::Throttled { .. }) if may_wait && pause().is_some() => {}
                outcome => return outcome,
            }
        }
    }

    async fn send(&self, request: &Request<'_>) -> Result<Response, Failure> {
        let rejections =
            if request.allowance == Allowance::Search { &self.search_rejections } else { &self.rejections };
        if rejections.load(Relaxed).max(self.rejections.load(Relaxed)) >= MAX_REJECTIONS {
            return Err(Failure::Unauthorized);
        }
        let segments = [request.collection, request.owner].into_iter().chain(request.rest.iter().copied());
        let timeout =
            if request.allowance == Allowance::Archive { ARCHIVE_TIMEOUT } else { self.request_timeout };
        let http = self.http.get_or_init(|| self.build()).as_ref().map_err(Failure::clone)?;
        let response =
            http.get(with_segments(&self.api, segments)).query(request.query).timeout(timeout).send().await?;
        match response.status().as_u16() {
            200 => {
                rejections.store(0, Relaxed);
                self.rejections.store(0, Relaxed);
                Ok(response)
            }
            300..=399 => Err(Failure::Redirected),
            401 => {
                rejections.fetch_add(1, Relaxed);
                Err(Failure::Unauthorized)
            }
            403 => Err(Failure::Forbidden),
            404 => Err(Failure::NotFound),
            408 => Err(Failure::GaveUp),
            429 => {
                let seconds = header(&response, RETRY_AFTER.as_str()).and_then(|value| value.parse().ok());
                let seconds = seconds.unwrap_or(DEFAULT_PAUSE_SECONDS).clamp(1, MAX_PAUSE_SECONDS);
                self.pauses.start(request.allowance, request.owner, Duration::from_secs(seconds));
                Err(Failure::Throttled { seconds })
            }
            status => Err(Failure::Status(status)),
        }
    }

    fn build(&self) -> Result<reqwest::Client, Failure> {
        let origin = self.api.origin();
        let same_origin = redirect::Policy::custom(move |attempt| {
            if attempt.url().origin() == origin && attempt.previous().len() <= MAX_REDIRECTS {
                attempt.follow()
            } else {
                attempt.stop()
            }
        });
        let mut builder = reqwest::Client::builder()
            .user_agent(concat!("iiq-ground/", env!("CARGO_PKG_VERSION")))
            .default_headers(self.headers.clone())
            .redirect(same_origin)
            .connect_timeout(CONNECT_TIMEOUT);
        if self.api.scheme() == "http" {
            // No certificate will ever be checked, so the trust store need not be read.
            builder = builder.tls_certs_only([]);
        }
        if is_loopback(&self.api) {
            builder = builder.no_proxy();
        }
        Ok(builder.build()?)
    }
}

fn api_url(configured: &str) -> Result<Url, SettingsError> {
    let url = Url::parse(configured.trim().trim_end_matches('/').trim_end_matches("/api/v4"))
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or_else(|| SettingsError("the GitLab URL must look like https://gitlab.example.com".into()))?;
    if !url.username().is_empty() || url.password().is_some() || url.query().is_some() {
        return Err(SettingsError(
            "the GitLab URL must hold no credentials or query; give the token apart".into(),
        ));
    }
    Ok(with_segments(&url, ["api", "v4"]))
}

/// Appends path segments, encoding each, a `/` within it included.
fn with_segments<'a>(base: &Url, segments: impl IntoIterator<Item = &'a str>) -> Url {
    let mut url = base.clone();
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().extend(segments);
    }
    url
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

pub(super) fn header<'a>(response: &'a Response, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok().map(str::trim).filter(|value| !value.is_empty())
}

/// Reads a body, asking `admit` before each further stretch of bytes is kept.
pub(super) async fn body(
    mut response: Response,
    mut admit: impl FnMut(usize) -> Result<(), Failure>,
) -> Result<Vec<u8>, Failure> {
    let announced =
        response.content_length().map_or(0, |length| usize::try_from(length).unwrap_or(usize::MAX));
    admit(announced)?;
    let mut bytes = Vec::with_capacity(announced);
    while let Some(chunk) = response.chunk().await? {
        admit((bytes.len() + chunk.len()).saturating_sub(announced).min(chunk.len()))?;
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// An `admit` for [`body`] with a fixed ceiling.
pub(super) fn at_most(mut room: usize) -> impl FnMut(usize) -> Result<(), Failure> {
    move |more| {
        room = room.checked_sub(more).ok_or(Failure::TooLarge)?;
        Ok(())
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            return Self::Timeout;
        }
        if error.is_body() || error.is_decode() {
            return Self::Malformed("cut off");
        }
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
        connection_failure(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

/// The TLS library's error arrives wrapped in an I/O error, and only its words tell what it was.
fn connection_failure(cause: String) -> Failure {
    let says = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    if says(&["invalid peer certificate", "No CA certificates"]) && !says(&["not valid", "expired"]) {
        Failure::Untrusted(cause)
    } else {
        Failure::Unreachable(cause)
    }
}

#[cfg(test)]
mod tests {
    use super::connection_failure;

    #[test]
    fn only_a_lack_of_trust_asks_for_a_private_ca() {
        for (cause, asks) in [
            ("invalid peer certificate: UnknownIssuer", true),
            ("unexpected error: No CA certificates were loaded from the system", true),
            ("invalid peer certificate: certificate not valid for name \"a\"", false),
            ("Connection refused (os error 111)", false),
        ] {
            assert_eq!(connection_failure(cause.into()).to_string().contains("private CA"), asks, "{cause}");
        }
    }
}
