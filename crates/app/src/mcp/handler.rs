//! Answers MCP requests from the toolbox, whatever the transport.

use std::sync::Arc;
use std::time::Instant;

use axum::http::request::Parts;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, CompleteRequestParams, CompleteResult,
    ContentBlock, GetPromptRequestParams, GetPromptResponse, Implementation, ListPromptsResult,
    ListResourceTemplatesResult, ListResourcesResult, ListToolsResult, PaginatedRequestParams,
    ReadResourceRequestParams, ReadResourceResponse, ReadResourceResult, ServerCapabilities, ServerConfig,
    ToolAnnotations,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::json;

use super::{guidance, resources};
use crate::logs;
use crate::tools::{Answer, Tool, Toolbox};

#[derive(Clone)]
pub(crate) struct Server {
    toolbox: Arc<Toolbox>,
    /// Over HTTP, the library asks for them on every request.
    instructions: Arc<str>,
}

impl Server {
    pub(crate) fn new(toolbox: Arc<Toolbox>) -> Self {
        Self { instructions: guidance::instructions(&toolbox).into(), toolbox }
    }
}

/// Who sent an HTTP request. Authentication puts it among the request's extensions.
#[derive(Clone)]
pub(crate) struct Caller {
    method: &'static str,
    pub(crate) name: String,
}

impl Caller {
    pub(crate) fn new(method: &'static str, name: &str) -> Self {
        Self { method, name: name.to_owned() }
    }
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let capabilities = ServerCapabilities::builder()
            .enable_tools()
            .enable_prompts()
            .enable_resources()
            .enable_completions();
        ServerConfig::new(capabilities.build())
            .with_server_info(Implementation::new(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION")))
            .with_instructions(&*self.instructions)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.toolbox.tools().iter().map(|tool| listing(tool)).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let started = Instant::now();
        let tool = self.toolbox.find(&request.name).map_err(|text| ErrorData::invalid_params(text, None))?;
        let caller = context.extensions.get::<Parts>().and_then(|request| request.extensions.get::<Caller>());
        let name = caller.map_or("stdio", |caller| &caller.name);
        let call = self.toolbox.call(name, tool, request.arguments.unwrap_or_default());
        let answer = context.ct.run_until_cancelled(call).await;
        tracing::info!(
            event = "tool.call",
            tool = tool.name,
            caller = name,
            auth = caller.map(|caller| caller.method),
            verdict = answer.as_ref().and_then(|answer| answer.verdict).map(syntax::Verdict::as_str),
            error = answer.as_ref().map_or(Some("cancelled"), |answer| answer.error.map(|kind| kind.name())),
            duration_ms = logs::milliseconds(started.elapsed()),
        );
        let answer = answer.ok_or_else(|| ErrorData::internal_error("the call was cancelled", None))?;
        Ok(result(answer).into())
    }

    async fn list_prompts(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListPromptsResult, ErrorData> {
        Ok(ListPromptsResult::with_all_items(guidance::prompts(&self.toolbox)))
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<GetPromptResponse, ErrorData> {
        let unknown = || ErrorData::invalid_params(format!("there is no prompt `{}`", request.name), None);
        guidance::prompt(&self.toolbox, &request).map(Into::into).ok_or_else(unknown)
    }

    async fn list_resources(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourcesResult, ErrorData> {
        Ok(ListResourcesResult::with_all_items(resources::list()))
    }

    async fn list_resource_templates(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourceTemplatesResult, ErrorData> {
        Ok(ListResourceTemplatesResult::with_all_items(vec![resources::template()]))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<ReadResourceResponse, ErrorData> {
        let unknown = || {
            ErrorData::resource_not_found("there is no such resource", Some(json!({ "uri": request.uri })))
        };
        Ok(ReadResourceResult::new(vec![resources::read(&request.uri).ok_or_else(unknown)?]).into())
    }

    async fn complete(
        &self,
        request: CompleteRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CompleteResult, ErrorData> {
        Ok(CompleteResult::new(resources::complete(&request)))
    }

    /// No log message is ever sent to a client, so any level that an older one asks for is honoured.
    #[expect(deprecated)]
    async fn set_level(
        &self,
        _: rmcp::model::SetLevelRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<(), ErrorData> {
        Ok(())
    }
}

fn listing(tool: &Tool) -> rmcp::model::Tool {
    let annotations = ToolAnnotations::new()
        .read_only(true)
        .destructive(false)
        .idempotent(true)
        .open_world(tool.open_world);
    rmcp::model::Tool::new(tool.name.clone(), tool.description.clone(), Arc::clone(tool.schema().json()))
        .with_annotations(annotations)
}

fn result(answer: Answer) -> CallToolResult {
    let structured = answer.body.structured();
    let mut result = CallToolResult::success(vec![ContentBlock::text(answer.body.into_text())]);
    result.structured_content = structured;
    result.is_error = Some(answer.error.is_some());
    result
}
