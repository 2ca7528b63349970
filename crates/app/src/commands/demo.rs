//! `demo`: writes the demo project to a folder, for those who have the program and not its repository.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use include_dir::{Dir, include_dir};

use super::print;
use crate::exit::Exit;
use crate::save;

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
    if let Err(failure) = extract(&DEMO, folder) {
        // The folder was empty, and a second try needs it so.
        for path in DEMO.entries().iter().map(|entry| folder.join(entry.path())) {
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
        return Err(failure);
    }
    let [config, drafts] = ["config", "drafts"].map(|name| folder.join(name).display().to_string());
    print(&format!(
        "Wrote a demo project, with a stand-in install, to {shown}. Try:\n\n  \
         iiq-ground check {config}\n  iiq-ground check {drafts}"
    ))?;
    Ok(Exit::Success)
}

fn extract(part: &Dir<'_>, folder: &Path) -> Result<()> {
    part.files().try_for_each(|file| save::write_generated(&folder.join(file.path()), file.contents()))?;
    part.dirs().try_for_each(|part| extract(part, folder))
}
