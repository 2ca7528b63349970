//! The files generated from the tool table: a schema snapshot for each tool, and `docs/tools.md`.
//!
//! `INSTA_UPDATE=always cargo test --workspace --test app generated` rewrites them.

use std::fmt::Write;
use std::{env, fs};

use serde_json::{Value, json};

use crate::harness::{Session, demo, program, repository, run};

const INTRODUCTION: &str = include_str!("generated/introduction.md");
const SHOWN_LINES: usize = 40;
const SHOWN_COLUMNS: usize = 160;

fn tools() -> Vec<Value> {
    serde_json::from_value(run(program(demo()).args(["tools", "--format", "json"])).json()).unwrap()
}

fn text<'v>(value: &'v Value, key: &str) -> &'v str {
    value[key].as_str().unwrap_or_default()
}

#[test]
fn schemas_are_unchanged() {
    let listing = Session::demo().request("tools/list", json!({}));
    for tool in listing["result"]["tools"].as_array().unwrap() {
        insta::with_settings!({ snapshot_path => "generated/schemas", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_json_snapshot!(text(tool, "name").to_owned(), tool);
        });
    }
}

#[test]
fn every_tool_suits_every_client() {
    let tools = tools();
    for tool in &tools {
        let name = text(tool, "name");
        assert_eq!(tools.iter().filter(|other| other["name"] == name).count(), 1, "{name}");
        assert!(text(tool, "description").len() <= 2000, "clients would cut the description of {name}");
        for (argument, schema) in tool["input_schema"]["properties"].as_object().unwrap() {
            assert!(schema["type"].is_string(), "{name}: `{argument}` needs a single type");
            assert!(schema["description"].is_string(), "{name}: `{argument}` needs a doc comment");
        }
    }
}

#[test]
fn reference_page_is_current() {
    let tools = tools();
    let mut page = format!("{INTRODUCTION}\n| Tool | Toolset | What it does |\n|---|---|---|\n");
    for tool in &tools {
        let (name, toolset, summary) = (text(tool, "name"), text(tool, "toolset"), text(tool, "summary"));
        writeln!(page, "| [`{name}`](#{name}) | {toolset} | {} |", cell(summary)).unwrap();
    }
    tools.iter().for_each(|tool| page += &section(tool));

    assert_page_is("docs/tools.md", &page);
}

pub fn assert_page_is(name: &str, page: &str) {
    let path = repository().join(name);
    if env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always") {
        fs::write(&path, page).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let difference = committed.lines().zip(page.lines()).find(|(committed, current)| committed != current);
    assert!(committed == page, "{name} is out of date; INSTA_UPDATE=always rewrites it: {difference:?}");
}

fn section(tool: &Value) -> String {
    let mut section = format!("\n## {}\n\n{}\n\n", text(tool, "name"), text(tool, "description"));
    if tool["stdio_only"] == true {
        section += "Not offered over HTTP.\n\n";
    }
    let schema = &tool["input_schema"];
    let arguments = schema["properties"].as_object().unwrap();
    if !arguments.is_empty() {
        section += "| Argument | Type | Default | Meaning |\n|---|---|---|---|\n";
        for (name, argument) in arguments {
            let required = schema["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
            let default = argument.get("default").map(|value| format!("`{value}`")).unwrap_or_default();
            let default = if required { "required" } else { &default };
            let meaning = cell(text(argument, "description"));
            writeln!(section, "| `{name}` | {} | {default} | {meaning} |", text(argument, "type")).unwrap();
        }
        section += "\n";
    }
    section + &example(tool)
}

fn example(tool: &Value) -> String {
    let name = text(tool, "name");
    let mut words = Vec::new();
    let mut shown = format!("iiq-ground call {name}");
    for (argument, value) in tool["example"].as_object().unwrap() {
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        write!(shown, " {argument}={}", shell_word(&value)).unwrap();
        words.push(format!("{argument}={value}"));
    }
    let answer = run(program(demo()).args(["call", name]).args(words));
    assert_ne!(answer.code, 2, "the example of {name} fails: {answer:?}");
    let (language, mut output) = match text(tool, "answer") {
        "markdown" => ("markdown", answer.stdout),
        shape => {
            let mut value = answer.json();
            if shape == "envelope" {
                value.as_object_mut().unwrap().retain(|key, value| {
                    ["verdict", "result", "warnings", "limits"].contains(&key.as_str()) && *value != json!([])
                });
            }
            make_portable(&mut value);
            ("json", format!("{value:#}"))
        }
    };
    output = output.replace(&demo_as_shown(), ".");
    format!("```sh\n{shown}\n```\n\n`````{language}\n{}\n`````\n", excerpt(&output))
}

fn demo_as_shown() -> String {
    files::with_slashes(&dunce::canonicalize(demo()).unwrap()).into()
}

/// Takes out what differs between checkouts: where the demo lies, and when its files were written.
fn make_portable(value: &mut Value) {
    match value {
        Value::String(text) => {
            if let Some(below) = text.strip_prefix(&demo_as_shown()) {
                *text = format!(".{below}");
            }
        }
        Value::Array(items) => items.iter_mut().for_each(make_portable),
        Value::Object(fields) => fields.iter_mut().for_each(|(key, field)| match key.as_str() {
            "fingerprint" | "web_url" | "duration_ms" => *field = json!("…"),
            _ => make_portable(field),
        }),
        _ => {}
    }
}

fn excerpt(output: &str) -> String {
    let shorten = |line: &str| match line.char_indices().nth(SHOWN_COLUMNS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.trim_end().to_owned(),
    };
    let mut lines: Vec<_> = output.lines().take(SHOWN_LINES).map(shorten).collect();
    lines.extend(output.lines().nth(SHOWN_LINES).map(|_| "…".to_owned()));
    lines.join("\n")
}

fn shell_word(value: &str) -> String {
    if value.chars().all(|character| character.is_ascii_alphanumeric() || "._-/:".contains(character)) {
        return value.to_owned();
    }
    format!("'{}'", value.replace('\'', r"'\''"))
}

fn cell(text: &str) -> String {
    text.replace('|', r"\|")
}
