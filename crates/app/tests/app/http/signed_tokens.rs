//! Cloudflare Access assertions and OIDC bearer tokens.

use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};

use super::issuer::{Issuer, Key};
use super::serve;
use crate::harness::Hosted;

const RESOURCE: &str = "https://iiq.example.com/mcp";
const SCOPE: &str = "https://iiq.example.com/mcp/iiq.read";
const BEARER: &str = "Authorization: Bearer";
const ASSERTION: &str = "Cf-Access-Jwt-Assertion:";

fn oidc(issuers: &str) -> Hosted {
    let options =
        ["--public-url", RESOURCE, "--oidc-audience", "api", "--oidc-scope", SCOPE, "--oidc-role", "Reader"];
    Hosted::start(serve(&options).args(["--oidc-issuer", issuers]))
}

fn cloudflare(issuer: &Issuer) -> Hosted {
    Hosted::start(&mut serve(&["--cloudflare-team", &issuer.url, "--cloudflare-audience", "api"]))
}

fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap().as_secs()
}

/// A good token's claims, with `changes` applied. Null removes a claim.
fn claims(issuer: &Issuer, changes: Value) -> Value {
    let mut claims = json!({
        "iss": issuer.url, "aud": ["api"], "exp": now() + 3600, "nbf": now(),
        "sub": "1", "email": "user@example.com", "scp": "openid iiq.read",
    });
    let fields = claims.as_object_mut().unwrap();
    fields.extend(changes.as_object().unwrap().clone());
    fields.retain(|_, value| !value.is_null());
    claims
}

fn status(server: &Hosted, header: &str, token: &str) -> u16 {
    server.call_status(&[&format!("{header} {token}")]).status
}

fn caller(server: &mut Hosted, header: &str, token: &str) -> Value {
    assert_eq!(status(server, header, token), 200);
    server.next_event("tool.call")["caller"].take()
}

#[test]
fn only_a_sound_token_is_let_in() {
    let (key, forged) = (Key::new("1"), Key::new("1"));
    let issuer = Issuer::start(&key);
    let good = claims(&issuer, json!({}));
    let changed = |changes| key.sign(&claims(&issuer, changes));
    let bad_tokens = [
        (changed(json!({ "exp": now() - 600 })), "has expired"),
        (changed(json!({ "nbf": now() + 600 })), "not valid yet"),
        (changed(json!({ "aud": "other" })), "another audience"),
        (changed(json!({ "aud": [] })), "another audience"),
        (changed(json!({ "iss": "https://other.example.com" })), "another issuer"),
        (changed(json!({ "aud": null })), "lacks an issuer, an audience or an expiry"),
        (changed(json!({ "iss": null })), "lacks an issuer, an audience or an expiry"),
        (changed(json!({ "exp": null })), "lacks an issuer, an audience or an expiry"),
        (forged.sign(&good), "signature is wrong"),
        (key.unsigned(&good), "not a token signed with RS256"),
        (key.sign_with_public_key(&good), "not a token signed with RS256"),
        ("a.b.c".to_owned(), "not a token signed with RS256"),
    ];
    for (mut server, header, other_header) in
        [(oidc(&issuer.url), BEARER, ASSERTION), (cloudflare(&issuer), ASSERTION, BEARER)]
    {
        for (token, reason) in &bad_tokens {
            let reply = server.call_status(&[&format!("{header} {token}")]);
            assert!(reply.status == 401 && reply.body.contains(reason), "{reason}: {reply:?}");
            assert!(reply.header("www-authenticate").unwrap().contains(r#"error="invalid_token""#));
        }
        assert_eq!(status(&server, other_header, &key.sign(&good)), 401);
        assert_eq!(caller(&mut server, header, &key.sign(&good)), "user@example.com");
        assert!(!json!(server.events).to_string().contains("eyJ"), "a token reached the log");
    }
}

#[test]
fn an_access_service_token_is_known_by_its_client_id() {
    let key = Key::new("1");
    let issuer = Issuer::start(&key);
    let service =
        json!({ "common_name": "build.access", "sub": "", "email": null, "nbf": null, "scp": null });
    assert_eq!(
        caller(&mut cloudflare(&issuer), ASSERTION, &key.sign(&claims(&issuer, service))),
        "build.access"
    );
}

#[test]
fn oidc_needs_the_scope_or_the_role() {
    let key = Key::new("1");
    let issuer = Issuer::start(&key);
    let mut server = oidc(&issuer.url);
    for changes in [
        json!({ "scp": null }),
        json!({ "scp": "iiq.readwrite" }),
        json!({ "scp": null, "roles": ["Other"] }),
    ] {
        let reply = server.call_status(&[&format!("{BEARER} {}", key.sign(&claims(&issuer, changes)))]);
        assert_eq!(reply.status, 403);
        assert!(reply.header("www-authenticate").unwrap().contains(r#"error="insufficient_scope""#));
    }
    let application = json!({ "aud": "api", "scp": null, "email": null, "roles": ["Reader"], "oid": "42" });
    assert_eq!(caller(&mut server, BEARER, &key.sign(&claims(&issuer, application))), "42");
}

#[test]
fn each_issuer_is_held_to_its_own_keys() {
    let (first_key, second_key) = (Key::new("1"), Key::new("1"));
    let (first, second) = (Issuer::start(&first_key), Issuer::start(&second_key));
    let server = oidc(&format!("{}, {}", first.url, second.url));
    assert_eq!(status(&server, BEARER, &second_key.sign(&claims(&second, json!({})))), 200);
    assert_eq!(status(&server, BEARER, &second_key.sign(&claims(&first, json!({})))), 401);
}

#[test]
fn a_client_is_told_how_to_log_in() {
    let issuer = Issuer::start(&Key::new("1"));
    let server = oidc(&issuer.url);
    let path = "/.well-known/oauth-protected-resource/mcp";
    let challenge = format!(
        r#"Bearer resource_metadata="https://iiq.example.com{path}", scope="{SCOPE}", realm="iiq-ground""#
    );
    let reply = server.call_status(&[]);
    assert_eq!((reply.status, reply.header("www-authenticate")), (401, Some(challenge.as_str())));
    let metadata = server.get(path).json();
    assert_eq!(metadata["resource"], RESOURCE);
    assert_eq!(metadata["authorization_servers"], json!([issuer.url]));
    assert_eq!(metadata["scopes_supported"], json!([SCOPE]));
    assert_eq!(server.get("/.well-known/oauth-protected-resource").json(), metadata);
}

#[test]
fn a_rotated_key_is_accepted_and_unknown_keys_cause_no_flood() {
    let (old, new) = (Key::new("old"), Key::new("new"));
    let issuer = Issuer::start(&old);
    let good = claims(&issuer, json!({}));
    let mut server = oidc(&issuer.url);
    server.next_event("auth.keys_loaded");
    assert_eq!(status(&server, BEARER, &old.sign(&good)), 200);
    issuer.publish(&new);
    assert_eq!(status(&server, BEARER, &new.sign(&good)), 200);
    for _ in 0..5 {
        assert_eq!(status(&server, BEARER, &old.sign(&good)), 401);
    }
    assert_eq!(issuer.fetches(), 2);
}

#[test]
fn an_outage_keeps_known_keys_and_ends_by_itself() {
    let (known, new) = (Key::new("known"), Key::new("new"));
    let issuer = Issuer::start(&known);
    let good = claims(&issuer, json!({}));
    let mut running = cloudflare(&issuer);
    running.next_event("auth.keys_loaded");
    issuer.go_down();
    assert_eq!(status(&running, ASSERTION, &new.sign(&good)), 503);
    assert_eq!(status(&running, ASSERTION, &known.sign(&good)), 200);

    let started_in_outage = cloudflare(&issuer);
    assert_eq!(status(&started_in_outage, ASSERTION, &known.sign(&good)), 503);
    issuer.publish(&new);
    for server in [running, started_in_outage] {
        let mut statuses = (0..300).map(|_| {
            thread::sleep(Duration::from_millis(100));
            status(&server, ASSERTION, &new.sign(&good))
        });
        assert_eq!(statuses.find(|&status| status != 503), Some(200));
    }
}
