//! A token issuer on loopback. It signs by hand, so that the tests do not lean on the library under test.

use std::sync::{Arc, Mutex};

use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use aws_lc_rs::signature::{KeyPair as _, RSA_PKCS1_SHA256};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

pub struct Key {
    id: &'static str,
    pair: KeyPair,
}

impl Key {
    pub fn new(id: &'static str) -> Self {
        Self { id, pair: KeyPair::generate(KeySize::Rsa2048).unwrap() }
    }

    pub fn sign(&self, claims: &Value) -> String {
        let message = message("RS256", self.id, claims);
        let mut signature = vec![0; self.pair.public_modulus_len()];
        self.pair.sign(&RSA_PKCS1_SHA256, &SystemRandom::new(), message.as_bytes(), &mut signature).unwrap();
        format!("{message}.{}", BASE64.encode(signature))
    }

    pub fn unsigned(&self, claims: &Value) -> String {
        format!("{}.", message("none", self.id, claims))
    }

    /// Signed with the public key as a shared secret, which a verifier that trusts `alg` would accept.
    pub fn sign_with_public_key(&self, claims: &Value) -> String {
        let message = message("HS256", self.id, claims);
        let secret = aws_lc_rs::hmac::Key::new(aws_lc_rs::hmac::HMAC_SHA256, self.pair.public_key().as_ref());
        format!("{message}.{}", BASE64.encode(aws_lc_rs::hmac::sign(&secret, message.as_bytes())))
    }

    fn public(&self) -> Value {
        let key = self.pair.public_key();
        let n = BASE64.encode(key.modulus().big_endian_without_leading_zero());
        let e = BASE64.encode(key.exponent().big_endian_without_leading_zero());
        json!({ "kty": "RSA", "use": "sig", "kid": self.id, "n": n, "e": e })
    }
}

fn message(algorithm: &str, key_id: &str, claims: &Value) -> String {
    let header = json!({ "typ": "JWT", "alg": algorithm, "kid": key_id });
    format!("{}.{}", BASE64.encode(header.to_string()), BASE64.encode(claims.to_string()))
}

#[derive(Default)]
struct State {
    /// None during an outage.
    keys: Option<Value>,
    fetches: usize,
}

/// Serves its keys where Cloudflare Access does, and names them as OpenID discovery does.
pub struct Issuer {
    pub url: String,
    state: Arc<Mutex<State>>,
    _runtime: Runtime,
}

impl Issuer {
    pub fn start(key: &Key) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::<Mutex<State>>::default();
        let shared = Arc::clone(&state);
        let keys = move || {
            let mut state = shared.lock().unwrap();
            state.fetches += 1;
            std::future::ready(state.keys.clone().map(Json).ok_or(StatusCode::BAD_GATEWAY))
        };
        let configuration = json!({ "issuer": url, "jwks_uri": format!("{url}/cdn-cgi/access/certs") });
        let routes = Router::new()
            .route("/cdn-cgi/access/certs", get(keys))
            .route("/.well-known/openid-configuration", get(Json(configuration)));
        runtime.spawn(axum::serve(listener, routes).into_future());
        let issuer = Self { url, state, _runtime: runtime };
        issuer.publish(key);
        issuer
    }

    /// Replaces the published key.
    pub fn publish(&self, key: &Key) {
        self.state.lock().unwrap().keys =
            Some(json!({ "keys": [{ "kty": "EC", "kid": "other" }, key.public()] }));
    }

    pub fn go_down(&self) {
        self.state.lock().unwrap().keys = None;
    }

    pub fn fetches(&self) -> usize {
        self.state.lock().unwrap().fetches
    }
}
