//! Each check's page as an MCP resource, so that an assistant can read up on a finding's code.

use rmcp::model::{CompleteRequestParams, CompletionInfo, Resource, ResourceContents, ResourceTemplate};

use crate::check_pages::{pages, summary};

const PREFIX: &str = "iiq-ground://checks/";
const TEMPLATE: &str = "iiq-ground://checks/{code}";
const MARKDOWN: &str = "text/markdown";

pub(super) fn list() -> Vec<Resource> {
    let resource = |(code, page)| {
        Resource::new(format!("{PREFIX}{code}"), code)
            .with_description(summary(page))
            .with_mime_type(MARKDOWN)
    };
    pages().map(resource).collect()
}

pub(super) fn template() -> ResourceTemplate {
    ResourceTemplate::new(TEMPLATE, "check")
        .with_description("What a finding's code means, with examples")
        .with_mime_type(MARKDOWN)
}

pub(super) fn read(uri: &str) -> Option<ResourceContents> {
    let wanted = uri.strip_prefix(PREFIX)?;
    let (_, page) = pages().find(|&(code, _)| code == wanted)?;
    Some(ResourceContents::text(page, uri).with_mime_type(MARKDOWN))
}

/// Only the template's `code` has values to offer.
pub(super) fn complete(request: &CompleteRequestParams) -> CompletionInfo {
    let is_template = request.r#ref.as_resource_uri() == Some(TEMPLATE);
    let codes =
        pages().map(|(code, _)| code).filter(|code| is_template && code.contains(&request.argument.value));
    let mut completion = CompletionInfo::default();
    completion.values = codes.take(CompletionInfo::MAX_VALUES).map(str::to_owned).collect();
    completion
}
