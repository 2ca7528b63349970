//! Redis, for live results and scope lookups. Whatever goes wrong with it is a miss.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Cmd, FromRedisValue, RedisError};
use secrecy::ExposeSecret;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use tracing::{info, warn};

use super::GitLabConfig;
use crate::{SettingsError, duration_ms, lock};

/// Raise the version when a stored shape changes; the old entries then expire unread.
const KEY_PREFIX: &str = "iid_mcp:v1";

/// TCP, TLS and the login each come before the first command.
const HANDSHAKE_ROUND_TRIPS: u32 = 3;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(30);

pub(crate) struct Cache {
    redis: Option<Arc<Redis>>,
    /// Has taken in the host and the token, so that no other instance or user shares a key.
    identity: Sha256,
    ttl: Duration,
}

pub(crate) struct Key {
    namespace: &'static str,
    text: String,
}

/// Calls use a connection when there is one. Making one is a background task's job.
struct Redis {
    client: redis::Client,
    timeout: Duration,
    link: watch::Sender<Link>,
    /// Until when calls wait for the very first connection.
    grace: Mutex<Option<Instant>>,
}

enum Link {
    Starting,
    Up(MultiplexedConnection),
    Down,
}

impl Cache {
    pub(super) fn new(config: &GitLabConfig) -> Result<Self, SettingsError> {
        let open = |url: &secrecy::SecretString| {
            let client = redis::Client::open(url.expose_secret()).map_err(|_| {
                SettingsError("the Redis URL must look like redis://host:6379 or rediss://host".into())
            })?;
            let link = watch::Sender::new(Link::Starting);
            Ok(Arc::new(Redis { client, timeout: config.cache_timeout, link, grace: Mutex::default() }))
        };
        let token = config.token.as_ref().map(ExposeSecret::expose_secret);
        Ok(Self {
            redis: config.redis_url.as_ref().map(open).transpose()?,
            identity: Sha256::new_with_prefix(serde_json::json!([config.url, token]).to_string()),
            ttl: config.cache_ttl,
        })
    }

    pub(crate) fn key(&self, namespace: &'static str, arguments: &serde_json::Value) -> Key {
        let hash = self.identity.clone().chain_update(arguments.to_string()).finalize();
        Key { namespace, text: format!("{KEY_PREFIX}:{namespace}:{hash:x}") }
    }

    pub(crate) async fn get<T: DeserializeOwned>(&self, key: &Key) -> Option<T> {
        let (redis, namespace, started) = (self.redis.as_ref()?, key.namespace, Instant::now());
        let stored: Option<Option<Vec<u8>>> = redis.run(redis::cmd("GET").arg(&key.text), "get").await;
        let value = stored.flatten().and_then(|json| {
            serde_json::from_slice(&json).inspect_err(|_| report("get", "the value is corrupt", started)).ok()
        });
        let event = if value.is_some() { "cache.hit" } else { "cache.miss" };
        info!(event, namespace, duration_ms = duration_ms(started));
        value
    }

    pub(crate) async fn set(&self, key: &Key, value: &(impl Serialize + Sync)) {
        if let Some(redis) = &self.redis
            && let Ok(json) = serde_json::to_vec(value)
        {
            let seconds = self.ttl.as_secs().max(1);
            redis.run::<()>(redis::cmd("SET").arg(&key.text).arg(json).arg("EX").arg(seconds), "set").await;
        }
    }
}

impl Redis {
    async fn run<T: FromRedisValue>(self: &Arc<Self>, command: &Cmd, operation: &'static str) -> Option<T> {
        let mut connection = self.connection().await?;
        let started = Instant::now();
        let (reason, is_broken) = match timeout(self.timeout, command.query_async(&mut connection)).await {
            Ok(Ok(value)) => return Some(value),
            Ok(Err(error)) => (describe(&error), error.is_io_error() || error.is_unrecoverable_error()),
            Err(_) => ("no answer in time".to_owned(), true),
        };
        report(operation, &reason, started);
        if is_broken && matches!(self.link.send_replace(Link::Down), Link::Up(_)) {
            tokio::spawn(connect(Arc::downgrade(self), FIRST_RETRY));
        }
        None
    }

    async fn connection(self: &Arc<Self>) -> Option<MultiplexedConnection> {
        let grace = *lock(&self.grace).get_or_insert_with(|| {
            tokio::spawn(connect(Arc::downgrade(self), Duration::ZERO));
            Instant::now() + self.timeout * HANDSHAKE_ROUND_TRIPS
        });
        let mut link = self.link.subscribe();
        let started = link.wait_for(|link| !matches!(link, Link::Starting));
        match &*tokio::time::timeout_at(grace, started).await.ok()?.ok()? {
            Link::Up(connection) => Some(connection.clone()),
            Link::Starting | Link::Down => None,
        }
    }
}

/// Tries until Redis answers, or the cache is dropped.
async fn connect(redis: Weak<Redis>, mut pause: Duration) {
    let config = AsyncConnectionConfig::new()
        .set_connection_timeout(Some(CONNECT_TIMEOUT))
        .set_response_timeout(Some(CONNECT_TIMEOUT));
    loop {
        sleep(pause).await;
        let Some(redis) = redis.upgrade() else { return };
        let started = Instant::now();
        match redis.client.get_multiplexed_async_connection_with_config(&config).await {
            Ok(connection) => return drop(redis.link.send_replace(Link::Up(connection))),
            Err(error) => report("connect", &describe(&error), started),
        }
        redis.link.send_replace(Link::Down);
        pause = (pause * 2).clamp(FIRST_RETRY, LONGEST_RETRY);
    }
}

/// A server's own words are left out: an unknown-command error repeats the arguments of `AUTH`.
fn describe(error: &RedisError) -> String {
    if error.is_io_error() { error.to_string() } else { format!("{:?}", error.kind()) }
}

fn report(operation: &'static str, error: &str, started: Instant) {
    warn!(event = "cache.error", operation, error, duration_ms = duration_ms(started));
}
