//! Writes pages into a folder that the user shares with us. A list of digests tells our files from theirs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::save;

const MANIFEST: &str = ".iiq-ground-reference.json";

/// By path, the digests of what we may have left there. There are two while a run is under way, so that
/// the next run knows our files wherever this one was cut short.
type Manifest = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
pub(super) struct Report {
    pub(super) written: usize,
    pub(super) unchanged: usize,
    pub(super) removed: usize,
    pub(super) kept: Vec<String>,
}

#[derive(PartialEq)]
enum Present {
    Nothing,
    File {
        digest: String,
    },
    /// A link, a folder, or a path that leads out of the folder.
    Other,
}

pub(super) fn write(folder: &Path, pages: &BTreeMap<String, String>) -> Result<Report> {
    let _turn = save::take_turn(&folder.join(MANIFEST))?;
    let mut known = read_manifest(folder)?;
    let current: Manifest = pages.iter().map(|(path, page)| (path.clone(), [digest(page)].into())).collect();
    for (path, digests) in &current {
        known.entry(path.clone()).or_default().extend(digests.iter().cloned());
    }
    write_manifest(folder, &known)?;

    let mut report = Report::default();
    for (path, ours) in &known {
        let file = folder.join(path);
        let failed = || format!("cannot update {}", file.display());
        let present = present(folder, path).with_context(failed)?;
        let is_ours = matches!(&present, Present::File { digest } if ours.contains(digest));
        match (pages.get(path), present) {
            (None, Present::Nothing) => {}
            (Some(_), Present::File { digest }) if current[path].contains(&digest) => report.unchanged += 1,
            (Some(page), present)
                if is_ours
                    || present == Present::Nothing
                    || present != Present::Other && is_cut_short(&file, page) =>
            {
                save::write_generated(&file, page.as_bytes())?;
                report.written += 1;
            }
            (None, _) if is_ours => {
                fs::remove_file(&file).with_context(failed)?;
                report.removed += 1;
            }
            _ => report.kept.push(path.clone()),
        }
    }
    // A page whose edit is later undone is ours again.
    known.retain(|path, _| report.kept.contains(path) && pages.contains_key(path));
    write_manifest(folder, &current.into_iter().chain(known).collect())?;
    Ok(report)
}

fn present(folder: &Path, path: &str) -> io::Result<Present> {
    let mut reached = folder.to_owned();
    for component in Path::new(path).components() {
        reached.push(component);
        if !matches!(component, Component::Normal(_)) || reached.is_symlink() {
            return Ok(Present::Other);
        }
    }
    match fs::metadata(&reached) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Present::Nothing),
        Err(error) if error.kind() == ErrorKind::NotADirectory => Ok(Present::Other),
        Err(error) => Err(error),
        Ok(metadata) if !metadata.is_file() => Ok(Present::Other),
        Ok(_) => Ok(Present::File { digest: digest(&String::from_utf8_lossy(&fs::read(&reached)?)) }),
    }
}

/// Whether the file is the start of the page, up to the end of a disk block, as a crash leaves one.
fn is_cut_short(file: &Path, page: &str) -> bool {
    const BLOCK_BYTES: usize = 512;
    let is_start =
        |bytes: Vec<u8>| bytes.len().is_multiple_of(BLOCK_BYTES) && page.as_bytes().starts_with(&bytes);
    fs::read(file).is_ok_and(is_start)
}

/// Git on Windows rewrites line ends, which is no edit.
fn digest(text: &str) -> String {
    Sha256::digest(text.replace("\r\n", "\n")).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn read_manifest(folder: &Path) -> Result<Manifest> {
    let path = folder.join(MANIFEST);
    let advice = || format!("cannot read {}; remove it, or choose an empty folder", path.display());
    match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Manifest::new()),
        bytes => serde_json::from_slice(&bytes.with_context(advice)?).with_context(advice),
    }
}

fn write_manifest(folder: &Path, manifest: &Manifest) -> Result<()> {
    save::write(&folder.join(MANIFEST), &serde_json::to_vec_pretty(manifest)?)
}
