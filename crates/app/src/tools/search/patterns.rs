//! `get_<product>_patterns`: the Markdown files in a sibling product's patterns folder.

use schemars::JsonSchema;
use serde::Deserialize;
use views::reference::patterns::{Pattern, choose};

use crate::settings::search::Product;
use crate::team::Page;
use crate::tools::{Markdown, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// A pattern's name, or a word in it. Leave it out for all patterns.
    topic: Option<String>,
}

pub(super) fn tool(product: &Product) -> Tool {
    let name = &product.name;
    let description = format!(
        "Returns the team's own notes on how to write for {name}. Read them before writing. They are \
         served as written, and have not been checked."
    );
    let product = product.clone();
    Tool::new(format!("get_{name}_patterns"), description, move |_, arguments| run(&product, arguments))
}

fn run(product: &Product, arguments: Arguments) -> Result<Markdown, ToolError> {
    let folder = product.patterns.as_ref().map_err(ToolError::failed)?;
    let pages = Page::all_in(folder)
        .map_err(|error| ToolError::failed(format!("cannot read the patterns folder: {error}")))?;
    let all: Vec<_> = pages.into_iter().map(Page::into_pattern).collect();
    if all.is_empty() {
        return Err(ToolError::failed("the patterns folder holds no .md file"));
    }
    let chosen = choose(&all, &arguments.topic.unwrap_or_default());
    if chosen.is_empty() {
        return Ok(index("No pattern mentions that topic.", &all.iter().collect::<Vec<_>>()));
    }
    let text = chosen.iter().map(|pattern| pattern.text.trim()).collect::<Vec<_>>().join("\n\n---\n\n");
    if chosen.len() > 1 && text.chars().count() > search::MAX_ANSWER_CHARS {
        return Ok(index("These patterns are too long for one answer.", &chosen));
    }
    Ok(Markdown(text))
}

fn index(opening: &str, patterns: &[&Pattern]) -> Markdown {
    let lines: Vec<_> = patterns.iter().map(|pattern| format!("- {}", pattern.name)).collect();
    Markdown(format!("{opening} Ask for one of these as `topic`:\n\n{}", lines.join("\n")))
}
