//! Redis as a cache that is allowed to fail.

use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use redis::Commands;
use search::{Codebase, GitLabConfig};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};

use crate::logs;
use crate::mock::{Endpoint, Fault, Mock, TOKEN, scoped};
use crate::support::*;

const PASSWORD: &str = "redis-password-9d2e";

struct Redis {
    port: u16,
    process: Child,
}

impl Redis {
    async fn start() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        Self::start_on(port).await
    }

    async fn start_on(port: u16) -> Self {
        let process = Command::new("redis-server")
            .args([
                "--bind",
                "127.0.0.1",
                "--port",
                &port.to_string(),
                "--save",
                "",
                "--requirepass",
                PASSWORD,
            ])
            .stdout(Stdio::null())
            .spawn()
            .expect("redis-server is installed");
        let redis = Self { port, process };
        until(|| redis.try_connect().is_ok()).await;
        redis
    }

    fn try_connect(&self) -> redis::RedisResult<redis::Connection> {
        redis::Client::open(url(self.port))?.get_connection()
    }

    fn connect(&self) -> redis::Connection {
        self.try_connect().unwrap()
    }

    fn keys(&self, namespace: &str) -> Vec<String> {
        self.connect().keys(format!("iid_mcp:v1:{namespace}:*")).unwrap()
    }
}

impl Drop for Redis {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn url(port: u16) -> String {
    format!("redis://:{PASSWORD}@127.0.0.1:{port}")
}

/// Patient with Redis, so that a busy machine cannot turn a hit into a miss.
fn cached(mock: &Mock, port: u16) -> GitLabConfig {
    GitLabConfig {
        redis_url: Some(url(port).into()),
        cache_timeout: Duration::from_secs(2),
        ..without_copies(mock)
    }
}

/// A port that leads to `port`, with this delay each way.
async fn far_away(port: u16, delay: Duration) -> u16 {
    let relay = move |mut from: OwnedReadHalf, mut to: OwnedWriteHalf| async move {
        let mut bytes = vec![0; 1 << 16];
        while let Ok(count @ 1..) = from.read(&mut bytes).await {
            tokio::time::sleep(delay).await;
            to.write_all(&bytes[..count]).await.ok()?;
        }
        Some(())
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let own_port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let server = tokio::net::TcpStream::connect(("127.0.0.1", port)).await.unwrap();
            let (client, server) = (client.into_split(), server.into_split());
            tokio::spawn(relay(client.0, server.1));
            tokio::spawn(relay(server.0, client.1));
        }
    });
    own_port
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_distant_redis_answers_a_first_call_and_the_answer_has_its_age() {
    let (mock, redis) = (estate(1).await, Redis::start().await);
    find(&open(&cached(&mock, redis.port), "team"), "needle").await;
    let key = &redis.keys("search")[0];
    let mut page: serde_json::Value =
        serde_json::from_str(&redis.connect().get::<_, String>(key).unwrap()).unwrap();
    page["received_at"] = (page["received_at"].as_u64().unwrap() - 125 * 60).into();
    redis.connect().set::<_, _, ()>(key, page.to_string()).unwrap();

    let redis_url = Some(url(far_away(redis.port, Duration::from_millis(30)).await).into());
    let one_call = Codebase::new(scoped(&GitLabConfig { redis_url, ..without_copies(&mock) }, "team"));
    let answer = find(&one_call.unwrap(), "needle").await;
    assert!(mentions(&answer.limits, "2 h 5 min old"), "{:?}", answer.limits);
    assert_eq!((mock.count(Endpoint::Group), mock.count(Endpoint::Search)), (1, 1));
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn no_secret_is_stored_or_served_from_the_cache() {
    let (mock, redis) = (Mock::start().await, Redis::start().await);
    mock.push("team/app", &[("app.yml", "host: dc1\npassword: hunter2\n")]);
    let codebase = open(&cached(&mock, redis.port), "team");
    assert!(find(&codebase, "hunter2").await.hits.is_empty());
    let key = &redis.keys("search")[0];
    let stored: String = redis.connect().get(key).unwrap();
    assert!(stored.contains(syntax::secrets::MASK) && !stored.contains("hunter2"));

    // As the first release stored it.
    redis.connect().set::<_, _, ()>(key, stored.replace(syntax::secrets::MASK, "hunter2")).unwrap();
    let answer = find(&codebase, "hunter2").await;
    assert!(answer.hits.is_empty() && mentions(&answer.limits, "cached"));
}

#[tokio::test]
async fn a_redis_that_never_answers_fails_no_call() {
    let (mock, silent) = (estate(3).await, TcpListener::bind("127.0.0.1:0").unwrap());
    let redis_url = Some(url(silent.local_addr().unwrap().port()).into());
    let codebase = open(&GitLabConfig { redis_url, ..without_copies(&mock) }, "team");
    for _ in 0..3 {
        assert_eq!(find(&codebase, "needle").await.hits.len(), 3);
    }
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_second_process_asks_gitlab_nothing() {
    logs::record();
    let (mock, redis) = (estate(3).await, Redis::start().await);
    let first = find(&open(&cached(&mock, redis.port), "team"), "needle").await;
    let requests = mock.state().requests.len();
    let second = find(&open(&cached(&mock, redis.port), "team"), "needle").await;
    assert_eq!((places(&second), mock.state().requests.len()), (places(&first), requests));
    assert!(mentions(&second.limits, "cached results"));
    assert_eq!((logs::events("cache.miss").len(), logs::events("cache.hit").len()), (4, 4));

    for key in redis.keys("*") {
        assert_eq!(key.rsplit(':').next().unwrap().len(), 64);
        assert!((14_000..=14_400).contains(&redis.connect().ttl::<_, i64>(&key).unwrap()));
        let value: String = redis.connect().get(&key).unwrap();
        assert!(serde_json::from_str::<serde_json::Value>(&value).is_ok() && !value.contains(TOKEN));
    }
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn another_token_or_host_shares_no_entry() {
    let (mock, other_host, redis) = (estate(1).await, estate(2).await, Redis::start().await);
    find(&open(&cached(&mock, redis.port), "team"), "needle").await;
    let stranger = GitLabConfig { token: Some("another".into()), ..cached(&mock, redis.port) };
    assert_eq!(errors(&find(&open(&stranger, "team"), "needle").await), [("team", "unauthorized")]);
    find(&open(&cached(&other_host, redis.port), "team"), "needle").await;
    assert_eq!(other_host.count(Endpoint::Search), 2);
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn failures_and_secrets_are_never_stored() {
    let (mock, redis) = (estate(1).await, Redis::start().await);
    mock.push("team/p00", &[("prod.target.properties", "needle=hunter2")]);
    mock.fail(Endpoint::Search, "team/p00", Fault::Status(500));
    let codebase = open(&cached(&mock, redis.port), "team,missing");
    assert_eq!(find(&codebase, "needle").await.errors.len(), 2);
    assert_eq!((redis.keys("scope").len(), redis.keys("search").len()), (1, 0));
    mock.state().faults.clear();
    assert_eq!(places(&find(&codebase, "needle").await), ["A.java:2"]);
    assert!(!redis.connect().get::<_, String>(&redis.keys("search")[0]).unwrap().contains("hunter2"));
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn stored_values_are_checked_on_reading() {
    logs::record();
    let (mock, redis) = (estate(1).await, Redis::start().await);
    let codebase = open(&cached(&mock, redis.port), "team");
    find(&codebase, "needle").await;
    let key = &redis.keys("search")[0];
    for corrupt in [b"\xff\0".as_slice(), b"{\"blobs\": 3}", b""] {
        redis.connect().set::<_, _, ()>(key, corrupt).unwrap();
        assert_eq!(places(&find(&codebase, "needle").await), ["A.java:2"]);
    }
    redis.connect().del::<_, ()>(key).unwrap();
    redis.connect().lpush::<_, _, ()>(key, "a list").unwrap();
    assert_eq!(places(&find(&codebase, "needle").await), ["A.java:2"]);
    assert_eq!(logs::events("cache.error").len(), 4);

    let planted = r#"{"blobs": [{"path": ".env", "data": "needle", "startline": 1}], "has_more": false}"#;
    redis.connect().set::<_, _, ()>(key, planted).unwrap();
    assert_eq!(find(&codebase, "needle").await.hits.len(), 0);
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn no_call_fails_while_redis_stalls_dies_and_returns() {
    logs::record();
    let (mock, redis) = (estate(5).await, Redis::start().await);
    let port = redis.port;
    let codebase =
        open(&GitLabConfig { cache_timeout: Duration::from_millis(300), ..cached(&mock, port) }, "team");
    let from_cache_is = |wanted: bool| {
        eventually(&codebase, query("needle"), move |answer| {
            assert_eq!((answer.hits.len(), answer.errors.len()), (5, 0));
            mentions(&answer.limits, "cached results") == wanted
        })
    };
    from_cache_is(true).await;
    redis::cmd("CLIENT").arg("PAUSE").arg(1500).exec(&mut redis.connect()).unwrap();
    from_cache_is(false).await;
    from_cache_is(true).await;

    let outage = async {
        drop(redis);
        tokio::time::sleep(Duration::from_millis(500)).await;
        Redis::start_on(port).await
    };
    let (_, _restarted) = tokio::join!(
        async {
            from_cache_is(false).await;
            from_cache_is(true).await
        },
        outage
    );
    assert!(logs::events("cache.error").len() >= 2);
    assert!(!logs::text().contains(PASSWORD));
}
