//! `completions`: a shell's completion script.

use anyhow::Result;
use clap_complete::Shell;

use super::print;
use crate::exit::Exit;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The shell that will load the script
    shell: Shell,
}

pub(crate) fn run(arguments: &Arguments, mut definition: clap::Command) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut definition, env!("CARGO_PKG_NAME"), &mut script);
    print(&String::from_utf8(script)?)?;
    Ok(Exit::Success)
}
