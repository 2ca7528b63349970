//! One module per command, each with its `Arguments` and a `run` function.

pub(crate) mod call;
pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod demo;
pub(crate) mod dtd;
pub(crate) mod explain;
pub(crate) mod hook;
pub(crate) mod init;
pub(crate) mod lsp;
pub(crate) mod reference;
pub(crate) mod serve;
pub(crate) mod status;
pub(crate) mod tools;
pub(crate) mod upgrade;
pub(crate) mod usages;

use anyhow::Result;
use clap::ValueEnum;

use crate::output::{escaped, to_standard_output};

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

/// Prints `text` as whole lines.
pub(crate) fn print(text: &str) -> Result<()> {
    to_standard_output(|out| writeln!(out, "{}", escaped(text.trim_end())))
}
