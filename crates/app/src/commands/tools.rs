//! `tools`: the tool table, for people and for scripts.

use std::fmt::Write;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Format, print};
use crate::exit::Exit;
use crate::settings::{Flags, Settings};
use crate::tools::{Tool, Toolbox, Toolset};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// `json` adds each tool's schema and example arguments
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let toolbox = Toolbox::new(&Settings::resolve(flags, &[])?, &Toolset::ALL)?;
    let text = match arguments.format {
        Format::Text => listing(toolbox.tools())?,
        Format::Json => format!("{:#}", toolbox.tools().iter().map(description).collect::<Value>()),
    };
    print(&text)?;
    Ok(Exit::Success)
}

fn listing(tools: &[Arc<Tool>]) -> Result<String> {
    let mut text = String::new();
    for tool in tools {
        write!(text, "{}", tool.name)?;
        let schema = tool.schema();
        for (name, _) in schema.arguments() {
            if schema.requires(name) { write!(text, " {name}=...") } else { write!(text, " [{name}=...]") }?;
        }
        writeln!(text, "\n    {}", tool.summary())?;
    }
    Ok(text)
}

fn description(tool: &Arc<Tool>) -> Value {
    json!({
        "name": tool.name,
        "toolset": tool.toolset,
        "summary": tool.summary(),
        "description": tool.description,
        "answer": tool.shape,
        "stdio_only": tool.stdio_only,
        "open_world": tool.open_world,
        "input_schema": tool.schema().json(),
        "example": tool.example,
    })
}
