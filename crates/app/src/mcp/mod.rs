//! The tool table as an MCP server, for current and older protocol revisions.

mod guidance;
mod handler;
mod resources;
mod stdio;

use std::sync::Arc;

use anyhow::{Result, bail};
use rmcp::ServiceExt;
use rmcp::service::ServerInitializeError;

use crate::tools::Toolbox;
pub(crate) use handler::{Caller, Server};

/// Serves one client until it closes standard input. Calls have no time limit: the client can cancel them.
pub(crate) async fn serve_stdio(toolbox: Arc<Toolbox>) -> Result<()> {
    match Server::new(toolbox).serve(stdio::Stdio::open()).await {
        Ok(session) => drop(session.waiting().await?),
        Err(ServerInitializeError::ConnectionClosed(_)) => {}
        // The library's own message would quote the request.
        Err(_) => bail!("the client did not open with a valid MCP request"),
    }
    Ok(())
}
