//! The `iiq-ground` command.

mod baseline;
mod cli;
mod commands;
mod exit;
mod fix;
mod http;
mod logs;
mod mcp;
mod output;
mod run;
mod save;
mod settings;
mod survey;
mod team;
mod tools;

use std::io::{self, Write};
use std::process::ExitCode;

use exit::Exit;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let exit = cli::Cli::from_process().run().unwrap_or_else(|error| {
        // With standard error closed there is nowhere left to report to.
        let _ = writeln!(io::stderr(), "error: {}", output::escaped(&format!("{error:#}")));
        Exit::Usage
    });
    exit.into()
}
