//! Writes the settings in force into `iiq-ground.toml`, beside whatever it already says.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use analysis::Overrides;
use anyhow::{Context, Result};
use toml::{Table, Value};

use crate::save;
use crate::settings::{Flags, Settings};
use crate::team::DEFAULT_FOLDER;

const HEADER: &str = "# Settings for iiq-ground. Paths are relative to this file.\n";

/// Returns a report of what was done.
pub(super) fn save(file: &Path, settings: &Settings) -> Result<String> {
    let mut wanted = values(file, settings)?;
    let mut report = String::new();
    if file.exists() {
        let saved = Settings::resolve(&Flags { config: Some(file.to_owned()), ..Flags::default() }, &[])?;
        let saved = values(file, &saved)?;
        let text = save::read_text(file)?.map(|file| file.text).unwrap_or_default();
        for key in text.parse::<Table>()?.keys().filter(|&key| wanted.get(key) != saved.get(key)) {
            report +=
                &format!("`{key}` already has another value, which is kept; edit the file to change it.\n");
        }
    }
    let written = save::edit(file, |text| {
        let present: Table = text.parse()?;
        // With such a key, every command that does not name the file would refuse to start.
        let is_outside = |notes: &Value| notes.as_str().is_some_and(|path| Path::new(path).is_absolute());
        if !present.contains_key("notes") && wanted.get("notes").is_some_and(is_outside) {
            wanted.remove("notes");
            report += "`notes` is outside the project, so it is not saved; set IIQ_NOTES instead.\n";
        }
        let missing = wanted.iter().filter(|&(key, _)| !present.contains_key(key));
        let added: String = missing.map(|(key, value)| format!("{key} = {value}\n")).collect();
        if text.is_empty() {
            return Ok(Some(format!("{HEADER}{added}")));
        }
        if added.is_empty() {
            return Ok(None);
        }
        let line_break = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let added = added.replace('\n', line_break);
        // A key below a table's header would belong to that table.
        Ok(Some(match (present.values().any(Value::is_table), text.ends_with('\n')) {
            (true, _) => format!("{added}{text}"),
            (false, true) => format!("{text}{added}"),
            (false, false) => format!("{text}{line_break}{added}"),
        }))
    })?;
    Ok(format!("{report}{} {}.", if written { "Wrote" } else { "Nothing to add to" }, file.display()))
}

fn values(file: &Path, settings: &Settings) -> Result<Table> {
    let folder = dunce::canonicalize(file.parent().unwrap_or(file))?;
    let sources = &settings.sources;
    let mut values = Table::new();
    for (key, path) in [("iiq", &sources.iiq), ("dtd", &sources.dtd)] {
        if let Some(path) = path {
            values.insert(key.into(), portable(path, &folder)?);
        }
    }
    for (key, path, default) in
        [("reviews", &sources.reviews, Overrides::FILE_NAME), ("notes", &sources.notes, DEFAULT_FOLDER)]
    {
        // The default needs no key, and need not exist.
        let default = dunce::canonicalize(folder.join(default)).ok();
        if let Some(path) = path.as_ref().filter(|path| dunce::canonicalize(path).ok() != default) {
            values.insert(key.into(), portable(path, &folder)?);
        }
    }
    let lists: [(_, &[PathBuf]); 5] = [
        ("compare_iiq", &sources.compare_iiq),
        ("classpath", &sources.classpath),
        ("javadoc", &sources.javadoc),
        ("export", &sources.export),
        ("search_dir", settings.search.products.first().map_or(&[], |iiq| &iiq.folders)),
    ];
    for (key, paths) in lists.into_iter().filter(|(_, paths)| !paths.is_empty()) {
        let paths = paths.iter().map(|path| portable(path, &folder)).collect::<Result<_>>()?;
        values.insert(key.into(), Value::Array(paths));
    }
    values.extend(sources.target.as_deref().map(|target| ("target".into(), target.into())));
    values.extend(sources.java_release.map(|release| ("java_release".into(), release.into())));
    Ok(values)
}

/// Relative when it is inside the project, so that the file can be shared.
fn portable(path: &Path, folder: &Path) -> Result<Value> {
    let path = dunce::canonicalize(path)?;
    let text = path.strip_prefix(folder).unwrap_or(&path).to_str();
    let text = text.with_context(|| format!("{} is not Unicode, so it cannot be saved", path.display()))?;
    Ok(if text.is_empty() { ".".into() } else { text.replace(MAIN_SEPARATOR, "/").into() })
}
