//! `serve --http`: stateless Streamable HTTP, with health endpoints and a graceful stop.

mod accept;
mod auth;
mod body;
mod endpoint;
mod options;
mod refusal;
mod slots;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use futures::FutureExt;
use tokio::net::TcpListener;

use crate::logs;
use crate::tools::Toolbox;
use endpoint::Endpoint;
pub(crate) use options::Options;

const MCP_PATH: &str = "/mcp";
/// Under the second that probes commonly wait, so that they hear the reason.
const PROBE_TIME: Duration = Duration::from_millis(800);

pub(crate) struct HttpServer {
    toolbox: Arc<Toolbox>,
    endpoint: Arc<Endpoint>,
    listener: TcpListener,
}

impl HttpServer {
    /// Checks every setting before it opens the port.
    pub(crate) async fn bind(toolbox: Arc<Toolbox>, address: &str, options: &Options) -> Result<Self> {
        let address = options::socket_address(address)?;
        let endpoint = Arc::new(Endpoint::new(Arc::clone(&toolbox), address, options)?);
        let listener =
            TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
        Ok(Self { toolbox, endpoint, listener })
    }

    pub(crate) fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    pub(crate) fn authentication(&self) -> String {
        self.endpoint.authenticator.methods()
    }

    /// Serves until told to stop, then finishes the calls that are running.
    pub(crate) async fn run(self) -> Result<()> {
        let stop = stop_signal()?.inspect(|()| tracing::info!(event = "server.stopping")).shared();
        tracing::info!(event = "accept_header.patch_applied");
        self.endpoint.authenticator.keep_keys_current();
        let routes = routes(&self.endpoint, &self.toolbox);
        // Without this, a small reply can wait 40 ms for an acknowledgement. Failing costs only that.
        let listener = self.listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        tokio::select! {
            outcome = axum::serve(listener, routes).with_graceful_shutdown(stop.clone()) => outcome?,
            // Every call has ended by then; only a stalled connection can be left.
            () = stop.then(|()| tokio::time::sleep(self.endpoint.request_time)) => {}
        }
        tracing::info!(event = "server.stopped");
        Ok(())
    }
}

/// The flag rises once the grounding is loaded.
fn warm(toolbox: &Toolbox) -> Arc<AtomicBool> {
    let (started, ready) = (Instant::now(), Arc::new(AtomicBool::new(false)));
    let flag = Arc::clone(&ready);
    tokio::spawn(toolbox.warm().map(move |_| {
        flag.store(true, Ordering::Relaxed);
        tracing::info!(event = "server.ready", duration_ms = logs::milliseconds(started.elapsed()));
    }));
    ready
}

/// Ready means that a small call sent now would be let in, and begun at once.
async fn readiness(endpoint: &Endpoint, toolbox: &Toolbox, is_loaded: bool) -> (StatusCode, &'static str) {
    if !is_loaded {
        (StatusCode::SERVICE_UNAVAILABLE, "loading\n")
    } else if endpoint.slots.is_full() || tokio::time::timeout(PROBE_TIME, toolbox.probe()).await != Ok(true)
    {
        (StatusCode::SERVICE_UNAVAILABLE, "busy\n")
    } else {
        (StatusCode::OK, "ready\n")
    }
}

fn routes(endpoint: &Arc<Endpoint>, toolbox: &Arc<Toolbox>) -> Router {
    let (loaded, toolbox) = (warm(toolbox), Arc::clone(toolbox));
    let readiness = move |State(endpoint): State<Arc<Endpoint>>| async move {
        readiness(&endpoint, &toolbox, loaded.load(Ordering::Relaxed)).await
    };
    let mut routes = Router::new()
        .route(MCP_PATH, post(endpoint::handle))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(readiness));
    if let Some(metadata) = endpoint.authenticator.metadata() {
        // Clients ask under the resource's path first, and at the root next.
        for path in [format!("{}/{{*resource}}", auth::METADATA_PATH), auth::METADATA_PATH.to_owned()] {
            routes = routes.route(&path, get(Json(metadata.clone())));
        }
    }
    routes.with_state(Arc::clone(endpoint))
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_shutdown};
    let (mut shutdown, mut interrupt) = (ctrl_shutdown()?, ctrl_c()?);
    Ok(async move {
        tokio::select! {
            _ = shutdown.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
