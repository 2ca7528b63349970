//! `init`: finds the install, writes the settings, and sets up AI assistants. It only ever adds to a file.

mod assistant;
mod hook;
mod settings_file;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use deployment::tomcat_installs;

use super::print;
use crate::exit::Exit;
use crate::settings::{FILE_NAME, Flags, Settings};
use assistant::Assistant;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Print the entry that connects this assistant; repeats
    #[arg(long, value_enum, value_delimiter = ',', value_name = "NAME")]
    client: Vec<Assistant>,

    /// Add each entry to the assistant's own file, instead of printing it
    #[arg(long, requires = "client")]
    write: bool,

    /// With claude-code: also have it check each file that it edits
    #[arg(long, requires = "client")]
    hook: bool,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let has_claude_code = arguments.client.contains(&Assistant::ClaudeCode);
    if arguments.hook && !has_claude_code {
        bail!("--hook needs --client claude-code");
    }
    let mut settings = Settings::resolve(flags, &[])?;
    if settings.sources.iiq.is_none() {
        settings.sources.iiq = only_tomcat_install()?;
    }
    match &settings.sources.iiq {
        Some(install) => print(&format!("Using the install at {}.", install.display()))?,
        None => print("No install was found. Name one with `iiq-ground init --iiq PATH`.")?,
    }
    let file = match &settings.file {
        Some(file) => file.clone(),
        None => env::current_dir().context("cannot read the working folder")?.join(FILE_NAME),
    };
    print(&settings_file::save(&file, &settings)?)?;

    for assistant in &arguments.client {
        print(&if arguments.write { assistant.write_entry(&file)? } else { assistant.show_entry(&file)? })?;
    }
    match (arguments.hook, arguments.write) {
        (true, true) => print(&hook::write(&file)?)?,
        (true, false) => print(&hook::show(&file)?)?,
        (false, _) if has_claude_code => print(hook::OFFER)?,
        (false, _) => {}
    }
    if arguments.client.is_empty() {
        print(
            "To connect an assistant, add --client claude-code, claude-desktop, vs-code or cursor, and --write.",
        )?;
    }
    print("Run `iiq-ground status` to see what can be verified.")?;
    Ok(Exit::Success)
}

fn only_tomcat_install() -> Result<Option<PathBuf>> {
    let mut installs = tomcat_installs();
    if installs.len() > 1 {
        let listed: Vec<_> = installs.iter().map(|path| path.display().to_string()).collect();
        bail!("found several installs; choose one with --iiq PATH:\n  {}", listed.join("\n  "));
    }
    Ok(installs.pop())
}
