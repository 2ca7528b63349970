//! `get_<product>_patterns`: the Markdown files in a sibling product's patterns folder.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::settings::search::Product;
use crate::tools::{Markdown, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// A pattern's name, or a word in it. Leave it out for all patterns.
    topic: Option<String>,
}

struct Pattern {
    name: String,
    text: String,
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
    let all = read(folder)
        .map_err(|error| ToolError::failed(format!("cannot read the patterns folder: {error}")))?;
    if all.is_empty() {
        return Err(ToolError::failed("the patterns folder holds no .md file"));
    }
    let topic = arguments.topic.unwrap_or_default().trim().to_lowercase();
    let tests: [&dyn Fn(&&Pattern) -> bool; 3] = [
        &|pattern| pattern.name.to_lowercase() == topic,
        &|pattern| pattern.name.to_lowercase().contains(&topic),
        &|pattern| pattern.text.to_lowercase().contains(&topic),
    ];
    let mut matches = tests.into_iter().map(|test| all.iter().filter(test).collect::<Vec<_>>());
    let Some(chosen) = matches.find(|chosen| !chosen.is_empty()) else {
        return Ok(index("No pattern mentions that topic.", &all.iter().collect::<Vec<_>>()));
    };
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

/// Read for each call, so that edits show at once. Links are not followed.
fn read(folder: &Path) -> io::Result<Vec<Pattern>> {
    let (mut patterns, mut buffer) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("md")) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let text = search::read_text(File::open(&path)?, entry.metadata()?.len(), &mut buffer)
                .map_or_else(|reason| format!("{name} is left out: {reason}."), String::from);
            patterns.push(Pattern { name, text });
        }
    }
    patterns.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(patterns)
}
