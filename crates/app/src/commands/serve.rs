//! `serve`: the MCP server.

use std::sync::Arc;

use anyhow::Result;

use crate::exit::Exit;
use crate::settings::{Flags, Settings};
use crate::tools::{Toolbox, Toolset};
use crate::{logs, mcp};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The toolsets to offer, separated by commas [default: all]
    #[arg(long, env = "IIQ_GROUND_TOOLSETS", value_enum, value_delimiter = ',', value_name = "NAMES")]
    toolsets: Vec<Toolset>,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let mut settings = Settings::resolve(flags, &[])?;
    settings.search.defaults_to_project = true;
    let toolsets = if arguments.toolsets.is_empty() { &Toolset::ALL[..] } else { &arguments.toolsets };
    let toolbox = Arc::new(Toolbox::new(&settings, toolsets)?);
    let _log = logs::start(std::io::stderr());
    let runtime = tokio::runtime::Builder::new_current_thread()
        .thread_stack_size(crate::STACK_BYTES)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(async {
        tracing::info!(
            event = "server.startup",
            version = env!("CARGO_PKG_VERSION"),
            transport = "stdio",
            tools = toolbox.tools().len(),
        );
        toolbox.warm();
        mcp::serve_stdio(toolbox).await
    });
    // Warming may still be running, and nothing waits for its result.
    runtime.shutdown_background();
    outcome.map(|()| Exit::Success)
}
