//! One GitLab instance, with everything that a process must share when it talks to it.

mod api;
mod budget;
mod cache;
mod client;
mod pauses;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use secrecy::SecretString;
use tokio::sync::Semaphore;

pub(crate) use api::{BlobPage, Project, SEARCH_PAGE_SIZE};
pub(crate) use budget::{Budget, Reservation};
pub(crate) use cache::Cache;
pub(crate) use client::Client;

use crate::SettingsError;

const CONCURRENT_DOWNLOADS: usize = 4;
const CONCURRENT_LOOKUPS: usize = 8;

pub struct GitLabConfig {
    /// The only origin that ever receives the token.
    pub url: String,
    pub token: Option<SecretString>,
    pub redis_url: Option<SecretString>,
    /// Live searches in flight for one call.
    pub searches_per_call: NonZeroUsize,
    /// Calls that search live at once; others queue.
    pub concurrent_calls: NonZeroUsize,
    /// For all copies together, and the archives they are being made from. Zero turns copying off.
    pub memory_bytes: usize,
    /// How often head commits are checked. The scope is resolved again every second time.
    pub refresh: Duration,
    pub request_timeout: Duration,
    pub cache_ttl: Duration,
    /// How long a call waits for Redis before doing without it.
    pub cache_timeout: Duration,
}

impl GitLabConfig {
    /// The defaults for an instance.
    pub fn new(url: impl Into<String>) -> Self {
        Self {
            url: url.into(),
            token: None,
            redis_url: None,
            searches_per_call: const { NonZeroUsize::new(8).unwrap() },
            concurrent_calls: const { NonZeroUsize::new(4).unwrap() },
            memory_bytes: 512 << 20,
            refresh: Duration::from_secs(30),
            request_timeout: Duration::from_secs(15),
            cache_ttl: Duration::from_secs(4 * 60 * 60),
            cache_timeout: Duration::from_millis(200),
        }
    }
}

pub struct GitLab {
    pub(crate) client: Client,
    pub(crate) cache: Cache,
    pub(crate) budget: Arc<Budget>,
    pub(crate) live_calls: Arc<Semaphore>,
    pub(crate) downloads: Semaphore,
    /// One archive is unpacked at a time, which leaves the other cores to callers.
    pub(crate) unpacking: Semaphore,
    /// Scope entries and head commits.
    pub(crate) lookups: Semaphore,
    pub(crate) searches_per_call: usize,
    pub(crate) refresh: Duration,
}

impl GitLab {
    /// Checks the settings. Nothing is contacted, and no runtime is needed, until the first call.
    pub fn new(config: &GitLabConfig) -> Result<Arc<Self>, SettingsError> {
        let permits = |count: NonZeroUsize| count.get().min(Semaphore::MAX_PERMITS);
        Ok(Arc::new(Self {
            client: Client::new(config)?,
            cache: Cache::new(config)?,
            budget: Budget::new(config.memory_bytes),
            live_calls: Arc::new(Semaphore::new(permits(config.concurrent_calls))),
            downloads: Semaphore::new(CONCURRENT_DOWNLOADS),
            unpacking: Semaphore::new(1),
            lookups: Semaphore::new(CONCURRENT_LOOKUPS),
            searches_per_call: permits(config.searches_per_call),
            refresh: config.refresh,
        }))
    }

    /// The bytes of the memory budget now in use.
    pub fn memory_used(&self) -> usize {
        self.budget.used()
    }
}
