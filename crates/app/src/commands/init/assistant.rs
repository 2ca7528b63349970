//! Where each assistant keeps its MCP servers, and the entry that starts ours.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use clap::ValueEnum;
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObject, CstRootNode};

use crate::save;
use crate::settings::FILE_NAME;

pub(super) const SERVER_NAME: &str = env!("CARGO_PKG_NAME");

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Assistant {
    ClaudeCode,
    ClaudeDesktop,
    #[value(alias = "vscode")]
    VsCode,
    Cursor,
}

impl Assistant {
    pub(super) fn show_entry(self, settings: &Path) -> Result<String> {
        let document = self.with_entry("", settings)?.unwrap_or_default();
        Ok(format!("Add this to {}, or pass --write:\n{document}", self.file(settings)?.display()))
    }

    pub(super) fn write_entry(self, settings: &Path) -> Result<String> {
        let file = self.file(settings)?;
        Ok(match save::edit(&file, |text| self.with_entry(text, settings))? {
            true => format!("Added `{SERVER_NAME}` to {}. Restart the assistant to load it.", file.display()),
            false => format!("{} already has a server `{SERVER_NAME}`, which is kept.", file.display()),
        })
    }

    fn file(self, settings: &Path) -> Result<PathBuf> {
        Ok(match self {
            Self::ClaudeCode => settings.with_file_name(".mcp.json"),
            Self::VsCode => settings.with_file_name(".vscode").join("mcp.json"),
            Self::Cursor => settings.with_file_name(".cursor").join("mcp.json"),
            Self::ClaudeDesktop => {
                let packaged = dirs::data_local_dir().and_then(|local| packaged_claude_folder(&local));
                let folder = packaged.or_else(|| Some(dirs::config_dir()?.join("Claude")));
                folder.context("cannot find your configuration folder")?.join("claude_desktop_config.json")
            }
        })
    }

    /// `text` with our entry added, its comments and layout intact; None if it has one already.
    fn with_entry(self, text: &str, settings: &Path) -> Result<Option<String>> {
        let key = if self == Self::VsCode { "servers" } else { "mcpServers" };
        let document = CstRootNode::parse(text, &ParseOptions::default()).context("it is not valid JSON")?;
        let root = document.object_value_or_create().context("it does not hold a JSON object")?;
        let servers: CstObject =
            root.object_value_or_create(key).with_context(|| format!("its `{key}` is not an object"))?;
        if servers.get(SERVER_NAME).is_some() {
            return Ok(None);
        }
        servers.append(SERVER_NAME, self.entry(settings)?);
        Ok(Some(document.to_string()))
    }

    /// A project's file is shared through version control, so it names no path of this machine if it can
    /// help it. Claude Desktop has neither a project folder nor the shell's `PATH`.
    fn entry(self, settings: &Path) -> Result<CstInputValue> {
        let command = program_command(self != Self::ClaudeDesktop)?;
        let config = match (self, settings.ends_with(FILE_NAME)) {
            (Self::ClaudeCode, true) => None,
            (Self::VsCode | Self::Cursor, true) => Some(format!("${{workspaceFolder}}/{FILE_NAME}")),
            _ => Some(settings.display().to_string()),
        };
        let config = config.into_iter().flat_map(|path| ["--config".to_owned(), path]);
        let words = ["serve".to_owned()].into_iter().chain(config).map(CstInputValue::String);
        let mut fields = vec![
            ("command".to_owned(), CstInputValue::String(command)),
            ("args".to_owned(), CstInputValue::Array(words.collect())),
        ];
        if self == Self::VsCode {
            fields.insert(0, ("type".to_owned(), CstInputValue::String("stdio".to_owned())));
        }
        Ok(CstInputValue::Object(fields))
    }
}

/// Windows gives the MSIX build of Claude Desktop a private copy of `%APPDATA%`.
fn packaged_claude_folder(local_data: &Path) -> Option<PathBuf> {
    let packages = fs::read_dir(local_data.join("Packages")).ok()?.flatten();
    let of_claude = packages.filter(|it| it.file_name().to_string_lossy().starts_with("Claude_"));
    of_claude.map(|it| it.path().join("LocalCache").join("Roaming").join("Claude")).find(|it| it.is_dir())
}

/// The name of this program where that is allowed and finds it, and otherwise its path.
pub(super) fn program_command(may_use_path_variable: bool) -> Result<String> {
    let program = env::current_exe().and_then(dunce::canonicalize).context("cannot find this program")?;
    let by_name = may_use_path_variable && is_on_path(&program);
    Ok(if by_name { SERVER_NAME.to_owned() } else { program.display().to_string() })
}

fn is_on_path(program: &Path) -> bool {
    let name = format!("{SERVER_NAME}{}", env::consts::EXE_SUFFIX);
    let folders = env::var_os("PATH").unwrap_or_default();
    let found = env::split_paths(&folders).find_map(|folder| dunce::canonicalize(folder.join(&name)).ok());
    found.is_some_and(|found| found == program)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packaged_claude_desktop_is_found_once_it_has_a_folder() {
        let local = tempfile::tempdir().unwrap();
        let folder = local.path().join("Packages/Claude_abc123/LocalCache/Roaming/Claude");
        fs::create_dir_all(local.path().join("Packages/Other_abc123/LocalCache/Roaming/Claude")).unwrap();
        assert_eq!(packaged_claude_folder(local.path()), None);
        fs::create_dir_all(&folder).unwrap();
        assert_eq!(packaged_claude_folder(local.path()), Some(folder));
    }
}
