//! The tools that search and fetch code: a pair for IdentityIQ, and three for each sibling product.

mod fetch;
mod find;
mod patterns;

use std::sync::Arc;

use anyhow::Result;
use search::{Codebase, CodebaseConfig, GitLab};

use super::{Tool, ToolError};
use crate::settings::Settings;
use crate::settings::search::{IIQ, Product, scope_variable};

/// Runs for every `call`, outside any async runtime, so it contacts nothing.
pub(super) fn tools(settings: &Settings) -> Result<Vec<Tool>> {
    let gitlab = settings.search.gitlab()?.as_ref().map(GitLab::new).transpose()?;
    let mut tools = Vec::new();
    for mut product in settings.search.products.iter().cloned() {
        if product.name == IIQ && !product.is_configured() {
            product.folders.extend(settings.search.default_folder(settings.sources.project.first()));
        }
        let defaults = CodebaseConfig::new(&product.name);
        let codebase = Codebase::new(CodebaseConfig {
            folders: product.folders.clone(),
            exports: settings.sources.export.clone(),
            shows_paths: settings.search.has_local_caller,
            scope: gitlab
                .clone()
                .filter(|_| !product.scope.is_empty())
                .map(|gitlab| (gitlab, product.scope.clone())),
            deadline: settings.search.deadline()?.unwrap_or(defaults.deadline),
            ..defaults
        })?;
        let code = Arc::new(Code { product, codebase });
        tools.extend([find::tool(&code), fetch::tool(&code)]);
        if code.product.name != IIQ {
            tools.push(patterns::tool(&code.product));
        }
    }
    Ok(tools)
}

/// One product's code.
struct Code {
    product: Product,
    codebase: Codebase,
}

impl Code {
    /// The product as a description names it.
    fn title(&self) -> &str {
        if self.product.name == IIQ { "IdentityIQ" } else { &self.product.name }
    }

    fn codebase(&self) -> Result<&Codebase, ToolError> {
        let Product { name, folders, scope, ignored, .. } = &self.product;
        if !folders.is_empty() || !scope.is_empty() {
            return Ok(&self.codebase);
        }
        let remedy = match ignored.first() {
            Some((_, reason)) => reason.clone(),
            None if name == IIQ => {
                format!("start the server with --search-dir, or set {}", scope_variable(name))
            }
            None => format!("give [products.{name}] a `search_dir` or a `scope`"),
        };
        Err(ToolError::failed(format!("there is no code to search: {remedy}")))
    }
}
