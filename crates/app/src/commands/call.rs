//! `call`: runs one tool from the shell, with `NAME=VALUE` arguments typed by its schema.

use std::fs;
use std::io::{self, Read};

use anyhow::{Context, Result, anyhow, bail};
use deployment::MAX_DOCUMENT_BYTES;
use serde_json::{Map, Value};

use super::print;
use crate::exit::Exit;
use crate::settings::{Flags, Settings};
use crate::tools::{Tool, Toolbox, Toolset};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The tool's name; `iiq-ground tools` lists them
    tool: String,
    /// NAME=VALUE, or NAME=@FILE to read the value from a file (`@-` is standard input, `@@` a literal
    /// `@`). For a list, repeat the name, separate items with commas, or give a JSON array
    #[arg(value_name = "NAME=VALUE")]
    arguments: Vec<String>,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let mut settings = Settings::resolve(flags, &[])?;
    settings.search.has_local_caller = true;
    let toolbox = Toolbox::new(&settings, &Toolset::ALL)?;
    let tool = toolbox.find(&arguments.tool).map_err(|message| anyhow!(message))?;
    let values = parse_arguments(tool, &arguments.arguments)?;
    let answer = toolbox.call_blocking(tool, values)?;
    let indented = answer.body.structured().map(|value| format!("{value:#}"));
    print(&indented.unwrap_or_else(|| answer.body.into_text()))?;
    Ok(if answer.error.is_some() { Exit::Usage } else { answer.verdict.map_or(Exit::Success, Exit::from) })
}

fn parse_arguments(tool: &Tool, words: &[String]) -> Result<Map<String, Value>> {
    let mut values = Map::new();
    for word in words {
        let Some((name, value)) = word.split_once('=') else {
            bail!("`{word}` is not NAME=VALUE; `iiq-ground tools` lists the names that {} takes", tool.name);
        };
        let text = read_value(value).with_context(|| format!("cannot read {value} for `{name}`"))?;
        let schema = tool.schema().argument(name).unwrap_or(&Value::Null);
        match (values.get_mut(name), coerce(&text, schema)) {
            (Some(Value::Array(items)), Value::Array(more)) => items.extend(more),
            (Some(_), _) => bail!("`{name}` is given twice, and is not a list"),
            (None, value) => drop(values.insert(name.to_owned(), value)),
        }
    }
    Ok(values)
}

fn read_value(value: &str) -> Result<String> {
    let source: Box<dyn Read> = match value.strip_prefix('@') {
        None => return Ok(value.to_owned()),
        Some(literal) if literal.starts_with('@') => return Ok(literal.to_owned()),
        Some("-") => Box::new(io::stdin()),
        Some(path) => Box::new(fs::File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_DOCUMENT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_DOCUMENT_BYTES {
        bail!("it is over the limit of {} MiB", MAX_DOCUMENT_BYTES >> 20);
    }
    Ok(syntax::text::decode_xml(&bytes)?.text)
}

/// Text that does not fit its type stays text, so that the tool reports it as it would to any client.
fn coerce(text: &str, schema: &Value) -> Value {
    match schema["type"].as_str() {
        None | Some("string") => text.into(),
        Some("array") => serde_json::from_str(text).ok().filter(Value::is_array).unwrap_or_else(|| {
            let items = text.split([',', '\n']).map(str::trim).filter(|item| !item.is_empty());
            items.map(|item| coerce(item, &schema["items"])).collect()
        }),
        Some(_) => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn values_take_the_type_of_their_schema() {
        let list = json!({ "type": "array", "items": { "type": "string" } });
        for (text, schema, expected) in [
            ("12", json!({ "type": "string" }), json!("12")),
            ("12", json!({ "type": "integer" }), json!(12)),
            ("many", json!({ "type": "integer" }), json!("many")),
            ("true", json!({ "type": "boolean" }), json!(true)),
            ("a.B, c.D\r\n12\r\n", list.clone(), json!(["a.B", "c.D", "12"])),
            (r#"["a,b"]"#, list.clone(), json!(["a,b"])),
            ("", list, json!([])),
        ] {
            assert_eq!(coerce(text, &schema), expected);
        }
    }
}
