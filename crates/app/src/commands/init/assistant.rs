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
                let folders = dirs::config_dir().zip(dirs::data_local_dir());
                let (roaming, local) = folders.context("cannot find your configuration folder")?;
                claude_desktop_file(&roaming, &local)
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

/// The MSIX build reads its private copy of `%APPDATA%` first, and the real one only for a file that is not
/// there. So a new private file would hide the servers of an earlier install.
fn claude_desktop_file(roaming: &Path, local: &Path) -> PathBuf {
    let packages = fs::read_dir(local.join("Packages")).into_iter().flatten().flatten();
    let of_claude = packages.filter(|it| it.file_name().to_string_lossy().starts_with("Claude_"));
    let private = of_claude.map(|it| it.path().join("LocalCache").join("Roaming").join("Claude"));
    let folders = private.filter(|it| it.is_dir()).chain([roaming.join("Claude")]);
    let files: Vec<_> = folders.map(|it| it.join("claude_desktop_config.json")).collect();
    files.iter().find(|it| it.is_file()).unwrap_or(&files[0]).clone()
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
    fn claude_desktop_is_given_the_file_that_it_reads() {
        let user = tempfile::tempdir().unwrap();
        let chosen = || claude_desktop_file(&user.path().join("Roaming"), user.path());
        let file = |folder: &str| user.path().join(folder).join("Roaming/Claude/claude_desktop_config.json");
        let make_folder_of = |file: &Path| fs::create_dir_all(file.parent().unwrap()).unwrap();
        let (plain, private) = (file(""), file("Packages/Claude_abc123/LocalCache"));

        make_folder_of(&file("Packages/Other_abc123/LocalCache"));
        assert_eq!(chosen(), plain);
        make_folder_of(&private);
        assert_eq!(chosen(), private);
        for file in [plain, private] {
            make_folder_of(&file);
            fs::write(&file, "{}").unwrap();
            assert_eq!(chosen(), file);
        }
    }
}
