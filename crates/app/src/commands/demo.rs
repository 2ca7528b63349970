//! `demo`: writes the demo project to a folder, for those who have the program and not its repository.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use include_dir::{Dir, include_dir};

use super::print;
use crate::exit::Exit;

static DEMO: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../examples/demo");

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A new or empty folder
    #[arg(default_value = "iiq-demo")]
    folder: PathBuf,
}

pub(crate) fn run(Arguments { folder }: &Arguments) -> Result<Exit> {
    let shown = folder.display();
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        bail!("{shown} is not empty; name a new folder");
    }
    fs::create_dir_all(folder)
        .and_then(|()| DEMO.extract(folder))
        .with_context(|| format!("cannot write {shown}"))?;
    let [config, drafts] = ["config", "drafts"].map(|name| folder.join(name).display().to_string());
    print(&format!(
        "Wrote a demo project, with a stand-in install, to {shown}. Try:\n\n  \
         iiq-ground check {config}\n  iiq-ground check {drafts}"
    ))?;
    Ok(Exit::Success)
}
