//! Finds the folder of the team's notes and patterns. Its files go into answers, so a settings file may
//! reach no further for it than for code to search.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::file::SettingsFile;
use super::search::{allowed_folder, distrust, existing_folder};
use super::{Flags, variable};
use crate::team::DEFAULT_FOLDER;

/// The default folder need not exist: a running server sees it once it does.
pub(super) fn folder(
    flags: &Flags,
    file: Option<&SettingsFile>,
    is_named: bool,
    working_folder: &Path,
) -> Result<Option<PathBuf>> {
    let from_flag = flags.notes.clone().map(|path| (path, "--notes"));
    if let Some((path, origin)) = from_flag.or_else(|| Some((variable("IIQ_NOTES")?.into(), "IIQ_NOTES"))) {
        return existing_folder(&path, origin).map(Some);
    }
    if let Some((file, (path, origin))) = file.and_then(|file| Some((file, file.paths("notes").pop()?))) {
        return allowed_folder(file, &path, &origin, is_named)?.with_context(|| distrust("notes")).map(Some);
    }
    let root = file.map_or(working_folder, SettingsFile::folder);
    Ok(Some(root.join(DEFAULT_FOLDER)))
}
