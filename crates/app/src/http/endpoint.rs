//! `/mcp`: authenticates and bounds a request, then hands it to the MCP library. Nothing outlives a request,
//! so any replica can answer any other's client.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT, CONTENT_LENGTH};
use axum::http::{HeaderValue, StatusCode};
use axum::response::Response;
use futures::StreamExt;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use url::Url;

use super::accept::{self, Representation};
use super::auth::Authenticator;
use super::body;
use super::options::Options;
use super::refusal::Refusal;
use super::slots::Slots;
use crate::mcp::Server;
use crate::tools::Toolbox;

const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];
/// The time that a request gets for its body, on top of the call's own.
const UPLOAD_TIME: Duration = Duration::from_secs(5);

type Service = StreamableHttpService<Server, NeverSessionManager>;

pub(super) struct Endpoint {
    pub(super) authenticator: Authenticator,
    pub(super) request_time: Duration,
    json: Service,
    event_stream: Service,
    pub(super) slots: Slots,
    max_calls: u32,
    max_body_bytes: usize,
}

impl Endpoint {
    pub(super) fn new(toolbox: Arc<Toolbox>, address: SocketAddr, options: &Options) -> Result<Self> {
        let public_url = options.public_url()?;
        // A tunnel on the same machine exposes a loopback port too.
        let exposed = !address.ip().is_loopback() || public_url.is_some() || !options.allow_host.is_empty();
        let max_body_bytes = usize::from(options.max_body_mib.get()) << 20;
        let config = StreamableHttpServerConfig::default()
            .with_legacy_session_mode(false)
            .with_max_request_body_bytes(max_body_bytes)
            .with_allowed_hosts(allowed_hosts(address, public_url.as_ref(), options))
            .with_allowed_origins(allowed_origins(public_url.as_ref(), options)?)
            .enforce_origin_validation();
        let service = |json| {
            let server = Server::new(Arc::clone(&toolbox));
            Service::new(move || Ok(server.clone()), Arc::default(), config.clone().with_json_response(json))
        };
        Ok(Self {
            authenticator: Authenticator::new(&options.auth, public_url.as_ref(), exposed)?,
            request_time: options.bounds().time + UPLOAD_TIME,
            json: service(true),
            event_stream: service(false),
            slots: Slots::new(options.max_calls.get() as usize),
            max_calls: options.max_calls.get(),
            max_body_bytes,
        })
    }
}

pub(super) async fn handle(
    State(endpoint): State<Arc<Endpoint>>,
    mut request: Request,
) -> Result<Response, Refusal> {
    let caller = endpoint.authenticator.identify(request.headers()).await?;
    let representation = accept::negotiate(request.headers()).ok_or_else(|| {
        Refusal::new(StatusCode::NOT_ACCEPTABLE, "`Accept` must allow application/json or text/event-stream")
    })?;
    let length = request.headers().get(CONTENT_LENGTH).and_then(|value| value.to_str().ok()?.parse().ok());
    if length.is_some_and(|length: usize| length > endpoint.max_body_bytes) {
        return Err(body::too_large(endpoint.max_body_bytes));
    }
    let slot = endpoint.slots.take(&caller.name).ok_or_else(|| {
        Refusal::unavailable(format!("this server is at its limit of {} calls at once", endpoint.max_calls))
    })?;

    request.headers_mut().insert(ACCEPT, HeaderValue::from_static(accept::BOTH));
    request.extensions_mut().insert(caller);
    let service = match representation {
        Representation::Json => &endpoint.json,
        Representation::EventStream => &endpoint.event_stream,
    };
    let answer = async {
        let (head, body) = request.into_parts();
        let body = Body::from(body::read(body, endpoint.max_body_bytes).await?);
        Ok(service.handle(Request::from_parts(head, body)).await)
    };
    let response = tokio::time::timeout(endpoint.request_time, answer).await;
    let response =
        response.map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request came too slowly"))??;
    match response.status() {
        StatusCode::FORBIDDEN => {
            let message =
                "this `Host` or `Origin` is not allowed; see --public-url, --allow-host and --allow-origin";
            return Err(Refusal::new(StatusCode::FORBIDDEN, message));
        }
        // The library's explanation goes to the client alone, because it can quote the request.
        status if !status.is_success() => tracing::warn!(event = "http.refused", status = status.as_u16()),
        _ => {}
    }
    Ok(response.map(|body| match representation {
        Representation::Json => Body::new(body),
        // The call runs while the stream is open, so the stream keeps the slot.
        Representation::EventStream => {
            Body::from_stream(Body::new(body).into_data_stream().inspect(move |_| {
                let _held = &slot;
            }))
        }
    }))
}

fn allowed_hosts(address: SocketAddr, public_url: Option<&Url>, options: &Options) -> Vec<String> {
    let mut hosts = Vec::from(LOOPBACK_HOSTS.map(str::to_owned));
    hosts.extend((!address.ip().is_unspecified()).then(|| address.ip().to_string()));
    hosts.extend(public_url.and_then(Url::host_str).map(str::to_owned));
    hosts.extend_from_slice(&options.allow_host);
    hosts
}

fn allowed_origins(public_url: Option<&Url>, options: &Options) -> Result<Vec<String>> {
    // To the library, an origin with no port means every port.
    let exact = |url: &Url| {
        let port = url.port_or_known_default().map(|port| format!(":{port}")).unwrap_or_default();
        Some(format!("{}://{}{port}", url.scheme(), url.host_str()?))
    };
    let mut origins = Vec::from(LOOPBACK_HOSTS.map(|host| format!("http://{host}:*")));
    origins.extend(public_url.and_then(exact));
    for origin in &options.allow_origin {
        let origin = Url::parse(origin).ok().as_ref().and_then(exact);
        origins.push(origin.context("--allow-origin takes origins such as https://app.example.com")?);
    }
    Ok(origins)
}
