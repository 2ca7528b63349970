//! The entry that has Claude Code run `hook` after each edit.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jsonc_parser::cst::CstRootNode;
use jsonc_parser::{ParseOptions, json};

use super::assistant::{SERVER_NAME, program_command};
use crate::save;

pub(super) const OFFER: &str = "To have Claude Code check each file that it edits, add --hook.";

pub(super) fn show(settings: &Path) -> Result<String> {
    let document = with_hook("")?.unwrap_or_default();
    Ok(format!("Add this to {}, or pass --write:\n{document}", file(settings).display()))
}

pub(super) fn write(settings: &Path) -> Result<String> {
    let file = file(settings);
    Ok(match save::edit(&file, with_hook)? {
        true => format!("Added the hook to {}.", file.display()),
        false => format!("{} already has the hook, which is kept.", file.display()),
    })
}

fn file(settings: &Path) -> PathBuf {
    settings.with_file_name(".claude").join("settings.json")
}

/// `text` with ours after the hooks that it has; None if it has ours already.
fn with_hook(text: &str) -> Result<Option<String>> {
    let document = CstRootNode::parse(text, &ParseOptions::default()).context("it is not valid JSON")?;
    let root = document.object_value_or_create().context("it does not hold a JSON object")?;
    let hooks = root.object_value_or_create("hooks").context("its `hooks` is not an object")?;
    let after_tools =
        hooks.array_value_or_create("PostToolUse").context("its `PostToolUse` is not a list")?;
    let is_ours = |line: &str| line.split_once(SERVER_NAME).is_some_and(|(_, rest)| rest.contains(" hook"));
    if after_tools.to_string().lines().any(is_ours) {
        return Ok(None);
    }
    // The client gives the command to a POSIX shell, on Windows too.
    let command = match program_command(true)? {
        name if name == SERVER_NAME => format!("{name} hook"),
        path => format!("'{}' hook", path.replace('\'', r"'\''")),
    };
    after_tools
        .append(json!({ "matcher": "Write|Edit", "hooks": [{ "type": "command", "command": command }] }));
    Ok(Some(document.to_string()))
}
