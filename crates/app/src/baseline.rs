//! The baseline: findings that a team has accepted for now, so that only new ones fail a run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use analysis::Diagnostic;
use analysis::run::{CheckedFile, Run};
use anyhow::{Context, Result, bail};

use crate::output::{fingerprints, printable, relative_path, shown_path};
use crate::save;

const TITLE: &str = "# iiq-ground baseline, version ";
const VERSION: &str = "1";

pub(crate) struct Baseline {
    path: PathBuf,
    /// By file, then by the rest of the line: how many such findings are accepted.
    entries: BTreeMap<String, BTreeMap<String, usize>>,
}

impl Baseline {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (mut baseline, name) = (Self::empty(path), path.display());
        if !path.exists() {
            bail!("the baseline {name} does not exist; --write-baseline makes it");
        }
        let text = save::read_text(path).with_context(|| format!("cannot read the baseline {name}"))?;
        let Some(decoded) = text else { return Ok(baseline) };
        let text = decoded.text.replace("\r\n", "\n");
        let mut lines = text.split(['\r', '\n']).map(str::trim_end).zip(1..);
        match lines.next().and_then(|(first, _)| first.strip_prefix(TITLE)) {
            Some(VERSION) => {}
            Some(_) => bail!("{name} is a baseline of another version; delete it and use --write-baseline"),
            None => bail!("{name} is not a baseline: its first line is not `{TITLE}{VERSION}`"),
        }
        for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
            let Some((file, rest)) = line.split_once('\t').filter(|(_, rest)| rest.split('\t').count() == 3)
            else {
                bail!("{name}:{number}: this is not a baseline entry; after a merge, keep both sides' lines");
            };
            baseline.add(file.to_owned(), rest.to_owned());
        }
        Ok(baseline)
    }

    /// Records the run's findings. Entries stay for files that still exist and that the run did not check.
    pub(crate) fn write(path: &Path, run: &Run) -> Result<()> {
        let mut baseline = if path.exists() { Self::read(path)? } else { Self::empty(path) };
        let checked: BTreeSet<_> = run.files.iter().map(|file| baseline.name_of(file)).collect();
        let folder = baseline.folder().to_owned();
        let exists = |name: &str| folder.join(name.split("!/").next().unwrap_or(name)).exists();
        baseline.entries.retain(|name, _| !checked.contains(name) && exists(name));
        for file in &run.files {
            let name = baseline.name_of(file);
            keys(file).into_iter().for_each(|key| baseline.add(name.clone(), key));
        }
        let mut text = format!("{TITLE}{VERSION}\n");
        for (file, entries) in &baseline.entries {
            entries.iter().for_each(|(rest, &count)| text += &format!("{file}\t{rest}\n").repeat(count));
        }
        save::write(path, text.as_bytes())
    }

    /// Sets the accepted findings aside. Returns how many entries of the checked files matched nothing.
    pub(crate) fn apply(mut self, run: &mut Run) -> usize {
        let mut stale = 0;
        for file in &mut run.files {
            let Some(mut accepted) = self.entries.remove(&self.name_of(file)) else { continue };
            let keys = keys(file);
            file.accept(|index| {
                let left = accepted.get_mut(&keys[index]).filter(|count| **count > 0);
                left.map(|count| *count -= 1).is_some()
            });
            stale += accepted.values().sum::<usize>();
        }
        stale
    }

    fn empty(path: &Path) -> Self {
        Self { path: path.to_owned(), entries: BTreeMap::new() }
    }

    fn add(&mut self, file: String, rest: String) {
        *self.entries.entry(file).or_default().entry(rest).or_default() += 1;
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Relative to the baseline, so that the working folder and the place of the clone do not matter.
    fn name_of(&self, file: &CheckedFile) -> String {
        if file.document.path.as_os_str().is_empty() {
            return shown_path(&file.document.path);
        }
        printable(&shown_path(&relative_path(&file.document.path, self.folder())))
    }
}

/// Each finding's line in the baseline, without the file.
fn keys(file: &CheckedFile) -> Vec<String> {
    let key = |(it, print): (&Diagnostic, String)| format!("{}\t{}\t{print}", it.code, it.verdict);
    file.diagnostics.iter().zip(fingerprints(file)).map(key).collect()
}
