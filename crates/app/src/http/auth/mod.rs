//! Decides who is calling. A request is let in when any configured method accepts it.

mod cloudflare;
mod issuer;
mod keys;
mod oidc;
mod tokens;

use std::sync::Arc;

use anyhow::{Result, ensure};
use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderMap, StatusCode};
use serde_json::Value;
use url::Url;

use super::options::AuthOptions;
use super::refusal::Refusal;
use crate::mcp::Caller;
use cloudflare::Cloudflare;
pub(super) use oidc::METADATA_PATH;
use oidc::Oidc;
use tokens::StaticTokens;

/// Holds no part of the token, since it reaches the log.
#[derive(Clone, Copy)]
enum Denial {
    Missing,
    Invalid(&'static str),
    InsufficientScope,
    KeysUnreachable,
}

pub(super) struct Authenticator {
    tokens: StaticTokens,
    cloudflare: Option<Cloudflare>,
    oidc: Option<Oidc>,
}

impl Authenticator {
    /// `exposed` says that the server is meant to be reached from other machines.
    pub(super) fn new(options: &AuthOptions, public_url: Option<&Url>, exposed: bool) -> Result<Self> {
        let authenticator = Self {
            tokens: StaticTokens::load(options.tokens_file.as_deref())?,
            cloudflare: Cloudflare::new(options)?,
            oidc: Oidc::new(options, public_url)?,
        };
        let open = authenticator.is_open();
        ensure!(open || !options.no_auth, "--no-auth contradicts the authentication that is configured");
        ensure!(
            !open || !exposed || options.no_auth,
            "refusing to serve beyond loopback without authentication: set IIQ_GROUND_TOKENS, --cloudflare-team \
             or --oidc-issuer, or pass --no-auth to let in whoever can reach the port"
        );
        Ok(authenticator)
    }

    fn is_open(&self) -> bool {
        self.tokens.is_empty() && self.cloudflare.is_none() && self.oidc.is_none()
    }

    pub(super) fn methods(&self) -> String {
        let methods = [
            ("token", !self.tokens.is_empty()),
            ("cloudflare", self.cloudflare.is_some()),
            ("oidc", self.oidc.is_some()),
            ("none", self.is_open()),
        ];
        methods.iter().filter(|(_, used)| *used).map(|&(name, _)| name).collect::<Vec<_>>().join(",")
    }

    pub(super) fn metadata(&self) -> Option<Value> {
        self.oidc.as_ref().map(Oidc::metadata)
    }

    /// Starts fetching signing keys in the background. The server starts whether or not they arrive.
    pub(super) fn keep_keys_current(&self) {
        let cloudflare = self.cloudflare.iter().map(|cloudflare| &cloudflare.issuer);
        for issuer in cloudflare.chain(self.oidc.iter().flat_map(|oidc| &oidc.issuers)) {
            tokio::spawn(Arc::clone(&issuer.keys).keep_current());
        }
    }

    pub(super) async fn identify(&self, headers: &HeaderMap) -> Result<Caller, Refusal> {
        if self.is_open() {
            return Ok(Caller::new("none", "anonymous"));
        }
        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        let mut outcome = Err(Denial::Missing);
        if let (Some(cloudflare), Some(assertion)) = (&self.cloudflare, header(cloudflare::ASSERTION_HEADER))
        {
            outcome = cloudflare.identify(assertion).await;
        }
        if let (Err(denial), Some(token)) = (&outcome, header(AUTHORIZATION.as_str()).and_then(bearer_token))
        {
            outcome = match (self.tokens.name_of(token), &self.oidc, denial) {
                (Some(name), _, _) => Ok(Caller::new("token", name)),
                (None, Some(oidc), _) => oidc.identify(token).await,
                (None, None, Denial::Missing) => Err(Denial::Invalid("it is not one of this server's")),
                (None, None, &denial) => Err(denial),
            };
        }
        outcome.map_err(|denial| self.refusal(denial))
    }

    fn refusal(&self, denial: Denial) -> Refusal {
        let (status, error, message) = match denial {
            Denial::Missing => (StatusCode::UNAUTHORIZED, None, "the request has no credentials".to_owned()),
            Denial::Invalid(reason) => {
                (StatusCode::UNAUTHORIZED, Some("invalid_token"), format!("the token was refused: {reason}"))
            }
            Denial::InsufficientScope => {
                let message = "the token has neither the scope nor the role that this server requires";
                (StatusCode::FORBIDDEN, Some("insufficient_scope"), message.to_owned())
            }
            // A 401 would make the client throw away a token that may be good.
            Denial::KeysUnreachable => {
                return Refusal::unavailable("the issuer's signing keys cannot be fetched");
            }
        };
        let mut parameters: Vec<_> = self.oidc.iter().flat_map(Oidc::challenge).collect();
        parameters.extend(error.map(|error| format!("error=\"{error}\"")));
        parameters.push(format!("realm=\"{}\"", env!("CARGO_PKG_NAME")));
        Refusal::new(status, message).with_challenge(format!("Bearer {}", parameters.join(", ")))
    }
}

fn bearer_token(authorization: &str) -> Option<&str> {
    let (scheme, token) = authorization.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}
