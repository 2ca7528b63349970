//! OIDC bearer tokens, as Microsoft Entra issues them, and what a client needs in order to get one.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use url::Url;

use super::Denial;
use super::issuer::{Issuer, identity};
use super::keys::Location;
use crate::http::options::{AuthOptions, require_secure, web_url};
use crate::mcp::Caller;

pub(crate) const METADATA_PATH: &str = "/.well-known/oauth-protected-resource";

/// Entra's v2 and v1 names for a person, then the id that an application has too.
const CALLER_CLAIMS: [&str; 5] = ["preferred_username", "upn", "email", "oid", "sub"];

pub(super) struct Oidc {
    pub(super) issuers: Vec<Issuer>,
    resource: Url,
    scope: Option<String>,
    role: Option<String>,
}

impl Oidc {
    pub(super) fn new(options: &AuthOptions, public_url: Option<&Url>) -> Result<Option<Self>> {
        let (scope, role) = (options.oidc_scope.clone(), options.oidc_role.clone());
        let restricted = scope.is_some() || role.is_some();
        if options.oidc_issuer.is_empty() && options.oidc_audience.is_empty() && !restricted {
            return Ok(None);
        }
        ensure!(!options.oidc_issuer.is_empty(), "OIDC needs --oidc-issuer");
        ensure!(!options.oidc_audience.is_empty(), "OIDC needs --oidc-audience");
        ensure!(
            restricted,
            "OIDC needs --oidc-scope or --oidc-role: any application in a tenant can get a signed token without them"
        );
        let fits_a_header =
            |scope: &String| scope.bytes().all(|byte| byte.is_ascii_graphic() && !b"\"\\".contains(&byte));
        ensure!(scope.iter().all(fits_a_header), "--oidc-scope takes one scope, with no spaces or quotes");
        let resource =
            public_url.context("OIDC needs --public-url, which clients name when they log in")?.clone();
        let issuers = options.oidc_issuer.iter().map(|name| {
            let document = format!("{}/.well-known/openid-configuration", name.trim_end_matches('/'));
            let document = web_url("--oidc-issuer", &document)?;
            require_secure("--oidc-issuer", &document)?;
            Issuer::new(name, &options.oidc_audience, Location::Discovery(document))
        });
        Ok(Some(Self { issuers: issuers.collect::<Result<_>>()?, resource, scope, role }))
    }

    pub(super) async fn identify(&self, token: &str) -> Result<Caller, Denial> {
        // The unverified claim only picks the keys; verification then holds the token to it.
        let claimed: Value = jsonwebtoken::dangerous::insecure_decode_claims(token).unwrap_or_default();
        let issuer =
            self.issuers.iter().find(|issuer| claimed["iss"] == issuer.name).unwrap_or(&self.issuers[0]);
        let claims = issuer.verify(token).await?;
        if !self.admits(&claims) {
            return Err(Denial::InsufficientScope);
        }
        Ok(Caller::new("oidc", identity(&claims, &CALLER_CLAIMS)?))
    }

    fn admits(&self, claims: &Value) -> bool {
        // Clients ask Entra for `APPLICATION-URI/name`, and its tokens say just `name`.
        let has_scope = self.scope.as_deref().is_some_and(|wanted| {
            let mut granted = words(&claims["scp"]).chain(words(&claims["scope"]));
            granted.any(|scope| scope == wanted || Some(scope) == wanted.rsplit('/').next())
        });
        let mut roles = claims["roles"].as_array().into_iter().flatten();
        has_scope || self.role.as_ref().is_some_and(|wanted| roles.any(|role| role == wanted))
    }

    /// The protected-resource metadata of RFC 9728.
    pub(super) fn metadata(&self) -> Value {
        let mut metadata = json!({
            "resource": self.resource.as_str(),
            "resource_name": env!("CARGO_PKG_NAME"),
            "authorization_servers": [self.issuers[0].name],
            "bearer_methods_supported": ["header"],
        });
        if let Some(scope) = &self.scope {
            metadata["scopes_supported"] = json!([scope]);
        }
        metadata
    }

    /// The parameters of `WWW-Authenticate` that tell a client how to log in.
    pub(super) fn challenge(&self) -> impl Iterator<Item = String> {
        let (origin, path) = (self.resource.origin().ascii_serialization(), self.resource.path());
        let scope = self.scope.as_ref().map(|scope| format!("scope=\"{scope}\""));
        [format!("resource_metadata=\"{origin}{METADATA_PATH}{path}\"")].into_iter().chain(scope)
    }
}

/// A claim that is a list, or one string with spaces between its items.
fn words(claim: &Value) -> impl Iterator<Item = &str> {
    let listed = claim.as_array().into_iter().flatten().filter_map(Value::as_str);
    listed.chain(claim.as_str().unwrap_or_default().split_whitespace())
}
