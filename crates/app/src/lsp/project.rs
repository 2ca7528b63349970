//! The settings and sources that a group of documents share, kept current.

use std::path::{Path, PathBuf};

use analysis::run::Planner;
use anyhow::Result;
use deployment::{Selection, Sources};
use files::{File, Stamp};

use crate::baseline::Baseline;
use crate::settings::{Denial, FILE_NAME, Flags, Settings};

pub(super) struct Project {
    pub planner: Planner,
    pub denial: Denial,
    pub baseline: Option<Baseline>,
    baseline_file: Watched,
    settings_files: Vec<Watched>,
}

/// A file that need not exist, as it was when it was last looked at.
#[derive(Default)]
struct Watched(Option<PathBuf>, Option<Stamp>);

/// What a look at a project's own files came to.
#[derive(PartialEq, Eq)]
pub(super) enum News {
    None,
    Baseline,
    /// The planner is new, and has no unsaved text.
    Settings,
}

/// The innermost of the editor's folders and of those with a settings file, else the file itself.
pub(super) fn home_of(path: &Path, folders: &[PathBuf]) -> PathBuf {
    let is_home = |folder: &&Path| folders.iter().any(|it| it == folder) || folder.join(FILE_NAME).is_file();
    match folders.first() {
        Some(first) if path.as_os_str().is_empty() => first.clone(),
        _ => path.ancestors().skip(1).find(is_home).unwrap_or(path).to_owned(),
    }
}

impl Project {
    /// It has no install and no settings until it is [refreshed](Self::refresh), nor while those are wrong.
    pub fn new(home: &Path) -> Self {
        let sources = Sources { project: existing(home), ..Sources::default() };
        Self {
            planner: Planner::new(sources, Selection::default()),
            denial: Denial::default(),
            baseline: None,
            baseline_file: Watched::default(),
            settings_files: Vec::new(),
        }
    }

    /// After an error, what was read before stays in use until the file changes again.
    pub fn refresh(&mut self, flags: &Flags, home: &Path) -> Result<News> {
        if self.settings_files.is_empty() || self.settings_files.iter().any(Watched::has_changed) {
            let candidates =
                home.ancestors().map(|folder| folder.join(FILE_NAME)).chain(flags.config.clone());
            self.settings_files = candidates.map(|path| Watched::new(Some(path))).collect();
            let settings = Settings::resolve(flags, &existing(home))?;
            self.settings_files.push(Watched::new(settings.file));
            (self.planner, self.denial) =
                (Planner::new(settings.sources, Selection::default()), settings.denial);
            (self.baseline, self.baseline_file) = (None, Watched(settings.baseline, None));
            return Ok(News::Settings);
        }
        if !self.baseline_file.has_changed() {
            return Ok(News::None);
        }
        self.baseline_file = Watched::new(self.baseline_file.0.take());
        let path = self.baseline_file.0.as_deref().filter(|path| path.exists());
        self.baseline = path.map(Baseline::read).transpose()?;
        Ok(News::Baseline)
    }
}

impl Watched {
    fn new(path: Option<PathBuf>) -> Self {
        let stamp = stamp_of(&path);
        Self(path, stamp)
    }

    fn has_changed(&self) -> bool {
        stamp_of(&self.0) != self.1
    }
}

fn stamp_of(path: &Option<PathBuf>) -> Option<Stamp> {
    File::on_disk(path.as_ref()?).stamp().ok()
}

fn existing(home: &Path) -> Vec<PathBuf> {
    home.exists().then(|| home.to_owned()).into_iter().collect()
}
