//! `lsp`: the language server.

pub(crate) use crate::lsp::serve as run;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Changes nothing: editors add it unasked
    #[arg(long, hide = true)]
    stdio: bool,
}
