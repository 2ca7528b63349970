//! `serve`: the MCP server, over standard input and output or over HTTP.

use std::sync::Arc;
use std::{env, io};

use anyhow::Result;
use clap::Arg;
use tokio::runtime::Builder;
use url::Url;

use crate::exit::Exit;
use crate::http::{self, HttpServer};
use crate::settings::{Flags, ServerPaths, Settings};
use crate::tools::{Toolbox, Toolset};
use crate::{logs, mcp};

#[derive(clap::Args)]
#[command(mut_args = ignore_empty_variable)]
pub(crate) struct Arguments {
    /// Serve Streamable HTTP at ADDR/mcp, instead of standard input and output
    #[arg(long, value_name = "ADDR")]
    http: Option<String>,

    /// The toolsets to offer, separated by commas
    #[arg(long, env = "IIQ_GROUND_TOOLSETS", value_enum, value_delimiter = ',', value_name = "NAMES")]
    #[arg(default_values_t = Toolset::ALL)]
    toolsets: Vec<Toolset>,

    #[command(flatten)]
    options: http::Options,
}

/// Compose and CI systems pass an unset variable on as an empty one.
fn ignore_empty_variable(argument: Arg) -> Arg {
    let is_empty = argument.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
    if is_empty { argument.env(None) } else { argument }
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let mut settings = Settings::resolve(flags, &[])?;
    // A hosted server shares only the code that it was told to.
    settings.search.has_local_caller = arguments.http.is_none();
    let toolbox = Toolbox::new(&settings, &arguments.toolsets)?;
    // One client needs one I/O thread, which saves a hand-over on every call.
    let mut builder =
        if arguments.http.is_some() { Builder::new_multi_thread() } else { Builder::new_current_thread() };
    let runtime = builder.thread_stack_size(files::parallel::STACK_BYTES).enable_all().build()?;
    let outcome = match &arguments.http {
        Some(address) => runtime.block_on(over_http(&settings, toolbox, address, &arguments.options)),
        None => runtime.block_on(over_stdio(&settings, toolbox)),
    };
    // Warming may still be running, and nothing waits for its result.
    runtime.shutdown_background();
    outcome.map(|()| Exit::Success)
}

async fn over_stdio(settings: &Settings, toolbox: Toolbox) -> Result<()> {
    let _log = logs::start(io::stderr());
    log_startup(settings, &toolbox, None)?;
    let _warming = toolbox.warm();
    mcp::serve_stdio(Arc::new(toolbox)).await
}

async fn over_http(
    settings: &Settings,
    toolbox: Toolbox,
    address: &str,
    options: &http::Options,
) -> Result<()> {
    let toolbox = Arc::new(toolbox.for_remote_callers(ServerPaths::of(settings), options.bounds()));
    let server = HttpServer::bind(Arc::clone(&toolbox), address, options).await?;
    let _log = logs::start(io::stdout());
    log_startup(settings, &toolbox, Some(&server))?;
    server.run().await
}

fn log_startup(settings: &Settings, toolbox: &Toolbox, server: Option<&HttpServer>) -> Result<()> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let address = server.map(HttpServer::address).transpose()?;
    tracing::info!(
        event = "server.startup",
        version = env!("CARGO_PKG_VERSION"),
        transport = if server.is_some() { "http" } else { "stdio" },
        address = address.map(|address| address.to_string()),
        auth = server.map(HttpServer::authentication),
        tools = toolbox.tools().len(),
        settings_file = settings.file.as_ref().map(|path| path.display().to_string()),
        iiq = settings.sources.iiq.as_ref().map(|path| path.display().to_string()),
        gitlab_url = variable("IID_MCP_GITLAB_URL").map(|url| redact(&url)),
        gitlab_token_present = variable("IID_MCP_GITLAB_TOKEN").is_some(),
        redis_url = variable("IID_MCP_REDIS_URL").map(|url| redact(&url)),
    );
    Ok(())
}

/// Only the scheme, host and port: a password can also stand in the query, or spill into the path.
fn redact(url: &str) -> String {
    let parsed = Url::parse(url)
        .ok()
        .filter(|parsed| parsed.authority().matches('@').count() == url.matches('@').count());
    let Some((url, host)) = parsed.as_ref().and_then(|url| Some((url, url.host_str()?))) else {
        return "***".to_owned();
    };
    let credentials = if url.authority().contains('@') { "***@" } else { "" };
    let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
    format!("{}://{credentials}{host}{port}", url.scheme())
}
