//! An issuer's signing keys, kept current through rotations and kept as they were through outages.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use jsonwebtoken::DecodingKey;
use reqwest::Client;
use reqwest::redirect::Policy;
use serde_json::Value;
use tokio::sync::Mutex;
use url::Url;

use super::Denial;
use crate::http::options::require_secure;

const REFRESH_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// Anyone can send a token with an unknown key id, so those cause a fetch only this often.
const UNKNOWN_KEY_INTERVAL: Duration = Duration::from_secs(5 * 60);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
const BACKGROUND_RETRY_INTERVAL: Duration = Duration::from_secs(60);
const FETCH_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) enum Location {
    KeySet(Url),
    /// An OpenID configuration document, which names the key set.
    Discovery(Url),
}

pub(super) struct Keys {
    issuer: String,
    location: Location,
    client: Client,
    known: RwLock<HashMap<String, Arc<DecodingKey>>>,
    /// Held while fetching, so that callers share one fetch.
    pace: Mutex<Pace>,
}

struct Pace {
    next_on_demand: Instant,
    reachable: bool,
}

impl Keys {
    pub(super) fn new(issuer: &str, location: Location) -> Result<Self> {
        // A redirect could lead from HTTPS to HTTP.
        let client = Client::builder().timeout(FETCH_TIMEOUT).redirect(Policy::none()).build()?;
        let pace = Mutex::new(Pace { next_on_demand: Instant::now(), reachable: false });
        Ok(Self { issuer: issuer.to_owned(), location, client, known: RwLock::default(), pace })
    }

    pub(super) async fn keep_current(self: Arc<Self>) {
        loop {
            let reachable = self.refresh(&mut *self.pace.lock().await).await;
            tokio::time::sleep(if reachable { REFRESH_INTERVAL } else { BACKGROUND_RETRY_INTERVAL }).await;
        }
    }

    pub(super) async fn find(&self, id: &str) -> Result<Arc<DecodingKey>, Denial> {
        if let Some(key) = self.known(id) {
            return Ok(key);
        }
        let mut pace = self.pace.lock().await;
        if self.known(id).is_none() && Instant::now() >= pace.next_on_demand && self.refresh(&mut pace).await
        {
            pace.next_on_demand = Instant::now() + UNKNOWN_KEY_INTERVAL;
        }
        let denial = if pace.reachable {
            Denial::Invalid("its signing key is unknown")
        } else {
            Denial::KeysUnreachable
        };
        self.known(id).ok_or(denial)
    }

    fn known(&self, id: &str) -> Option<Arc<DecodingKey>> {
        self.known.read().unwrap_or_else(PoisonError::into_inner).get(id).cloned()
    }

    async fn refresh(&self, pace: &mut Pace) -> bool {
        // Set first as well, since a caller that hangs up abandons the fetch.
        pace.next_on_demand = pace.next_on_demand.max(Instant::now() + RETRY_INTERVAL);
        match self.fetch().await {
            Ok(keys) => {
                tracing::info!(event = "auth.keys_loaded", issuer = self.issuer, keys = keys.len());
                *self.known.write().unwrap_or_else(PoisonError::into_inner) = keys;
                *pace = Pace { next_on_demand: Instant::now(), reachable: true };
            }
            Err(error) => {
                tracing::warn!(event = "auth.keys_error", issuer = self.issuer, error = format!("{error:#}"));
                *pace = Pace { next_on_demand: Instant::now() + RETRY_INTERVAL, reachable: false };
            }
        }
        pace.reachable
    }

    async fn fetch(&self) -> Result<HashMap<String, Arc<DecodingKey>>> {
        let url = match &self.location {
            Location::KeySet(url) => url.clone(),
            Location::Discovery(url) => {
                let document = self.get(url.clone()).await?;
                ensure!(
                    document["issuer"] == self.issuer,
                    "its configuration names the issuer {}",
                    document["issuer"]
                );
                let url = document["jwks_uri"].as_str().and_then(|url| Url::parse(url).ok());
                let url = url.context("its configuration has no `jwks_uri`")?;
                require_secure("its `jwks_uri`", &url)?;
                url
            }
        };
        let set = self.get(url).await?;
        let keys: HashMap<_, _> =
            set["keys"].as_array().into_iter().flatten().filter_map(signing_key).collect();
        ensure!(!keys.is_empty(), "its key set holds no RSA signing key");
        Ok(keys)
    }

    async fn get(&self, url: Url) -> Result<Value> {
        let request = async { self.client.get(url).send().await?.error_for_status()?.json().await };
        Ok(request.await.map_err(reqwest::Error::without_url)?)
    }
}

fn signing_key(key: &Value) -> Option<(String, Arc<DecodingKey>)> {
    if key["kty"] != "RSA" || key["use"] == "enc" {
        return None;
    }
    let decoding = DecodingKey::from_rsa_components(key["n"].as_str()?, key["e"].as_str()?).ok()?;
    Some((key["kid"].as_str()?.to_owned(), Arc::new(decoding)))
}
