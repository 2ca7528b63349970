//! The settings of `serve --http`. Each is also a variable, as containers prefer.

use std::net::{SocketAddr, ToSocketAddrs};
use std::num::{NonZeroU16, NonZeroU32};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use url::{Host, Url};

use crate::tools::Bounds;

/// Long calls get one in this many of the places for requests, so that they cannot fill them.
const LONG_CALL_SHARE: u32 = 16;

#[derive(clap::Args)]
#[command(next_help_heading = "HTTP")]
pub(crate) struct Options {
    /// The URL that clients use, such as https://iiq.example.com/mcp; its host and origin are allowed
    #[arg(long, env = "IIQ_GROUND_PUBLIC_URL", hide_env_values = true, value_name = "URL")]
    pub(super) public_url: Option<String>,

    /// More values of `Host` to accept, besides loopback and the public URL's
    #[arg(
        long,
        env = "IIQ_GROUND_ALLOW_HOST",
        hide_env_values = true,
        value_delimiter = ',', value_parser = list_item,
        value_name = "HOST"
    )]
    pub(super) allow_host: Vec<String>,

    /// More values of `Origin` to accept, such as https://app.example.com
    #[arg(
        long,
        env = "IIQ_GROUND_ALLOW_ORIGIN",
        hide_env_values = true,
        value_delimiter = ',', value_parser = list_item,
        value_name = "URL"
    )]
    pub(super) allow_origin: Vec<String>,

    /// The largest request body
    #[arg(long, env = "IIQ_GROUND_MAX_BODY_MIB", default_value = "4", value_name = "MIB")]
    pub(super) max_body_mib: NonZeroU16,

    /// The longest that one call may take
    #[arg(long, env = "IIQ_GROUND_MAX_CALL_SECONDS", default_value = "60", value_name = "SECONDS")]
    max_call_seconds: NonZeroU16,

    /// The most requests in progress at once
    #[arg(long, env = "IIQ_GROUND_MAX_CALLS", default_value = "256", value_name = "COUNT")]
    pub(super) max_calls: NonZeroU32,

    /// The most memory that long calls may take between them, on Linux
    #[arg(long, env = "IIQ_GROUND_MAX_MEMORY_MIB", default_value = "1024", value_name = "MIB")]
    max_memory_mib: NonZeroU32,

    #[command(flatten)]
    pub(super) auth: AuthOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "HTTP authentication")]
pub(super) struct AuthOptions {
    /// A file of static bearer tokens, one NAME=TOKEN a line. IIQ_GROUND_TOKENS takes the same, with commas
    #[arg(long, env = "IIQ_GROUND_TOKENS_FILE", hide_env_values = true, value_name = "FILE")]
    pub(super) tokens_file: Option<String>,

    /// The Cloudflare Access team: its name, or its domain
    #[arg(long, env = "IIQ_GROUND_CLOUDFLARE_TEAM", hide_env_values = true, value_name = "TEAM")]
    pub(super) cloudflare_team: Option<String>,

    /// The Access application's audience (AUD) tag
    #[arg(
        long,
        env = "IIQ_GROUND_CLOUDFLARE_AUDIENCE",
        hide_env_values = true,
        value_delimiter = ',', value_parser = list_item,
        value_name = "TAG"
    )]
    pub(super) cloudflare_audience: Vec<String>,

    /// The OIDC issuers whose tokens are accepted; clients are sent to the first to log in
    #[arg(
        long,
        env = "IIQ_GROUND_OIDC_ISSUER",
        hide_env_values = true,
        value_delimiter = ',', value_parser = list_item,
        value_name = "URL"
    )]
    pub(super) oidc_issuer: Vec<String>,

    /// The audiences that a token may name: this API's client id or application URI
    #[arg(
        long,
        env = "IIQ_GROUND_OIDC_AUDIENCE",
        hide_env_values = true,
        value_delimiter = ',', value_parser = list_item,
        value_name = "ID"
    )]
    pub(super) oidc_audience: Vec<String>,

    /// The scope that admits a person's token, as clients must ask for it
    #[arg(long, env = "IIQ_GROUND_OIDC_SCOPE", hide_env_values = true, value_name = "SCOPE")]
    pub(super) oidc_scope: Option<String>,

    /// The role that admits a token, as an application's has no scope
    #[arg(long, env = "IIQ_GROUND_OIDC_ROLE", hide_env_values = true, value_name = "ROLE")]
    pub(super) oidc_role: Option<String>,

    /// Serve beyond loopback with no authentication: whoever reaches the port can use every tool
    #[arg(long)]
    pub(super) no_auth: bool,
}

impl Options {
    pub(crate) fn bounds(&self) -> Bounds {
        Bounds {
            time: Duration::from_secs(self.max_call_seconds.get().into()),
            long_calls: self.max_calls.get().div_ceil(LONG_CALL_SHARE) as usize,
            memory_bytes: u64::from(self.max_memory_mib.get()) << 20,
        }
    }

    /// A URL with no path means the endpoint at that host.
    pub(super) fn public_url(&self) -> Result<Option<Url>> {
        let Some(url) = &self.public_url else { return Ok(None) };
        let url = web_url("--public-url", url)?;
        Ok(Some(if url.path() == "/" { url.join(super::MCP_PATH)? } else { url }))
    }
}

fn list_item(text: &str) -> Result<String> {
    ensure!(!text.trim().is_empty(), "an item is empty");
    Ok(text.trim().to_owned())
}

/// A port alone means that port on loopback.
pub(super) fn socket_address(address: &str) -> Result<SocketAddr> {
    if let Ok(port) = address.parse() {
        return Ok(SocketAddr::from(([127, 0, 0, 1], port)));
    }
    let addresses = address.to_socket_addrs().ok().into_iter().flatten();
    addresses
        .min_by_key(SocketAddr::is_ipv6)
        .context("--http takes an address and a port, such as 127.0.0.1:8080")
}

/// Complaints name `setting` and never the value, which may hold a password.
pub(super) fn web_url(setting: &str, value: &str) -> Result<Url> {
    let url = Url::parse(value).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let Some(url) = url else { bail!("{setting} must be a URL that starts with https://") };
    let bare = url.username().is_empty() && url.password().is_none() && url.query().is_none();
    ensure!(bare && url.fragment().is_none(), "{setting} must have no credentials, query or fragment");
    Ok(url)
}

/// Whoever can alter signing keys on their way here can sign in as anyone.
pub(super) fn require_secure(setting: &str, url: &Url) -> Result<()> {
    let loopback = match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    ensure!(url.scheme() == "https" || loopback, "{setting} must start with https://");
    Ok(())
}
