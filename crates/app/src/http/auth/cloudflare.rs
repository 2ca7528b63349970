//! Cloudflare Access, which signs an assertion for each request that it lets through.

use anyhow::{Result, bail};

use super::Denial;
use super::issuer::{Issuer, identity};
use super::keys::Location;
use crate::http::options::{AuthOptions, require_secure, web_url};
use crate::mcp::Caller;

pub(super) const ASSERTION_HEADER: &str = "cf-access-jwt-assertion";

pub(super) struct Cloudflare {
    pub(super) issuer: Issuer,
}

impl Cloudflare {
    pub(super) fn new(options: &AuthOptions) -> Result<Option<Self>> {
        let team = match (&options.cloudflare_team, options.cloudflare_audience.is_empty()) {
            (None, true) => return Ok(None),
            (Some(team), false) => team,
            _ => bail!("--cloudflare-team and --cloudflare-audience must be given together"),
        };
        let domain = match team {
            url if url.contains("://") => url.clone(),
            domain if domain.contains('.') => format!("https://{domain}"),
            name => format!("https://{name}.cloudflareaccess.com"),
        };
        let domain = web_url("--cloudflare-team", &domain)?;
        require_secure("--cloudflare-team", &domain)?;
        let keys = Location::KeySet(domain.join("/cdn-cgi/access/certs")?);
        let issuer = Issuer::new(&domain.origin().ascii_serialization(), &options.cloudflare_audience, keys)?;
        Ok(Some(Self { issuer }))
    }

    pub(super) async fn identify(&self, assertion: &str) -> Result<Caller, Denial> {
        let claims = self.issuer.verify(assertion).await?;
        // A person has an email address; a service token has only its client id.
        Ok(Caller::new("cloudflare", identity(&claims, &["email", "common_name"])?))
    }
}
