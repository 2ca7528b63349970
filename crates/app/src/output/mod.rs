//! The formats of `check`. Only this module turns byte offsets into lines and columns.

mod finding;
mod json;
mod text;

use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::{Context, Result};
use clap::ValueEnum;
use iiq::Lack;
use iiq::grounding::Snapshot;

pub(crate) use finding::Finding;
pub(crate) use text::{Shown, counted, printable};

use crate::run::Run;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

pub(crate) fn write(format: Format, run: &Run, snapshot: &Snapshot, shown: &[Shown]) -> Result<()> {
    let is_coloured = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    // The stream is asked for colour even when none is written, so that it never filters the text.
    let mut out = BufWriter::with_capacity(1 << 16, anstream::AutoStream::always(io::stdout().lock()));
    let written = match format {
        Format::Text => text::write(&mut out, run, shown, is_coloured),
        Format::Json => json::write(&mut out, run),
    };
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        outcome => outcome.context("cannot write to standard output")?,
    }
    for lack in run.lacks() {
        let _ = writeln!(io::stderr(), "note: {}", remedy(lack, snapshot));
    }
    Ok(())
}

pub(crate) fn remedy(lack: Lack, snapshot: &Snapshot) -> String {
    match (lack, snapshot.classpath_completeness()) {
        (Lack::Dtd, _) if snapshot.install().is_some() => {
            "the install has no DTD: run `iiq-ground dtd` to make one, or pass one with --dtd".to_owned()
        }
        (Lack::Dtd, _) => "there is no DTD: pass your install with --iiq, or its DTD with --dtd".to_owned(),
        (Lack::Classpath, Err(gap)) => {
            format!("the classpath is not complete ({gap}): pass a whole install with --iiq")
        }
        (Lack::Classpath, Ok(())) => {
            "a class is known only from Javadoc: pass its jar with --classpath".to_owned()
        }
        (Lack::Export, _) => {
            "there is no export: run `export -clean FILE` in `iiq console`, and pass the file with --export"
                .to_owned()
        }
    }
}
