//! The `iiq-ground` command.

mod baseline;
mod check_pages;
mod cli;
mod commands;
mod exit;
mod fix;
mod http;
mod json;
mod logs;
mod lsp;
mod mcp;
mod output;
mod save;
mod settings;
mod team;
mod tools;

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;

use anyhow::Result;
use cli::Cli;
use exit::Exit;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let exit = run(Cli::from_process()).unwrap_or_else(|error| {
        // With standard error closed there is nowhere left to report to.
        let _ = writeln!(io::stderr(), "error: {}", output::escaped(&format!("{error:#}")));
        Exit::Usage
    });
    exit.into()
}

/// Any command may analyse on its own thread, and the main thread's stack is only 1 MiB on Windows.
fn run(cli: Cli) -> Result<Exit> {
    let command = thread::Builder::new().stack_size(files::parallel::STACK_BYTES).spawn(|| cli.run())?;
    command.join().unwrap_or_else(|_| {
        output::note("an internal fault stopped the command; report this as a bug in iiq-ground");
        Ok(Exit::Unverifiable)
    })
}
