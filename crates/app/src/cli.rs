//! The command line. A command is a file in `commands/`, a variant here and an arm in [`Cli::run`].

use std::env;
use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::commands;
use crate::exit::Exit;
use crate::settings::Flags;

/// Verifies SailPoint IdentityIQ XML and BeanShell against your own install, and serves its facts to AI
/// assistants.
#[derive(Parser)]
#[command(name = "iiq-ground", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Verify files, folders or an SSB project
    Check(commands::check::Arguments),
    /// Write a demo project, with a stand-in install, to a new folder
    Demo(commands::demo::Arguments),
    /// Print the page of one check, or list them all
    Explain(commands::explain::Arguments),
    /// List who uses an object, a class or a method
    Usages(commands::usages::Arguments),
    /// List what another version of IdentityIQ breaks, changes or deprecates in this project
    Upgrade(commands::upgrade::Arguments),
    /// Show what answers are grounded in, what is missing, and how to supply it
    Status(commands::status::Arguments),
    /// Serve the tools to an AI assistant over MCP
    Serve(Box<commands::serve::Arguments>),
    /// Serve an editor over the Language Server Protocol, on standard input and output
    Lsp(commands::lsp::Arguments),
    /// Check the file that an assistant has just edited; reads Claude Code's PostToolUse event
    Hook,
    /// Run one MCP tool and print its answer
    Call(commands::call::Arguments),
    /// List the MCP tools and their arguments
    Tools(commands::tools::Arguments),
    /// Find the install, write iiq-ground.toml, and set up an AI assistant
    Init(commands::init::Arguments),
    /// Have the install's own generator write sailpoint.dtd (needs Java)
    Dtd(commands::dtd::Arguments),
    /// Write the reference as linked Markdown files
    Reference(commands::reference::Arguments),
    /// Print a completion script for a shell
    Completions(commands::completions::Arguments),
}

impl Cli {
    pub(crate) fn from_process() -> Self {
        let matches = Self::command().get_matches_from(command_first(env::args_os().collect()));
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    pub(crate) fn run(self) -> Result<Exit> {
        let flags = &self.flags;
        match self.command {
            Command::Check(arguments) => commands::check::run(flags, &arguments),
            Command::Demo(arguments) => commands::demo::run(&arguments),
            Command::Explain(arguments) => commands::explain::run(&arguments),
            Command::Usages(arguments) => commands::usages::run(flags, &arguments),
            Command::Upgrade(arguments) => commands::upgrade::run(flags, &arguments),
            Command::Status(arguments) => commands::status::run(flags, &arguments),
            Command::Serve(arguments) => commands::serve::run(flags, &arguments),
            Command::Lsp(_) => commands::lsp::run(flags),
            Command::Hook => Ok(commands::hook::run(flags)),
            Command::Call(arguments) => commands::call::run(flags, &arguments),
            Command::Tools(arguments) => commands::tools::run(flags, &arguments),
            Command::Init(arguments) => commands::init::run(flags, &arguments),
            Command::Dtd(arguments) => commands::dtd::run(flags, &arguments),
            Command::Reference(arguments) => commands::reference::run(flags, &arguments),
            Command::Completions(arguments) => commands::completions::run(&arguments, Self::command()),
        }
    }
}

/// Moves the command ahead of the settings flags. When a repeating flag stands on both sides of the
/// command, clap keeps only the later side.
fn command_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let mut position = 1;
    while let Some(word) = words.get(position).map(|word| word.to_string_lossy()) {
        if !word.starts_with('-') {
            words[1..=position].rotate_right(1);
            break;
        }
        if !word.starts_with("--") || matches!(&*word, "--help" | "--version") {
            break;
        }
        position += if word.contains('=') { 1 } else { 2 };
    }
    words
}
