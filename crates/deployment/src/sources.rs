//! What to ground in: the resolved settings, as plain data.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use files::{File, absolute};

use crate::install::Location;
use crate::ssb::{self, Project, is_ssb_root};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sources {
    /// A web application folder, its `WEB-INF`, `identityiq.war`, or the vendor's zip.
    pub iiq: Option<PathBuf>,
    pub compare_iiq: Vec<PathBuf>,
    pub dtd: Option<PathBuf>,
    /// Jars, folders of jars or classes, and plugin zips.
    pub classpath: Vec<PathBuf>,
    pub javadoc: Vec<PathBuf>,
    /// Console exports, or folders or zips of XML files.
    pub export: Vec<PathBuf>,
    /// The SSB environment.
    pub target: Option<String>,
    pub java_release: Option<u8>,
    /// Project roots, or any path inside one: each stands for the project around it.
    pub project: Vec<PathBuf>,
    /// The team's review overrides. The file may be missing, and is then watched for.
    pub reviews: Option<PathBuf>,
    /// The team's notes and patterns. The folder need not exist.
    pub notes: Option<PathBuf>,
    pub cache_dir: Option<PathBuf>,
    /// Whether a reference that does not resolve may be answered with the names of other objects.
    pub suggestions: bool,
}

impl Default for Sources {
    fn default() -> Self {
        Self {
            iiq: None,
            compare_iiq: Vec::new(),
            dtd: None,
            classpath: Vec::new(),
            javadoc: Vec::new(),
            export: Vec::new(),
            target: None,
            java_release: None,
            project: Vec::new(),
            reviews: None,
            notes: None,
            cache_dir: None,
            suggestions: true,
        }
    }
}

/// A setting that names something which is not there, or is not what the setting takes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{setting}: {problem}")]
pub struct SourceError {
    pub setting: &'static str,
    pub problem: String,
}

type PathCheck = fn(&Path) -> Result<(), String>;

impl Sources {
    /// Checks that each named source exists and is of the right kind, without loading any.
    pub fn validate(&self) -> Result<(), SourceError> {
        let lists: [(_, &[PathBuf], PathCheck); 7] = [
            ("--iiq", self.iiq.as_slice(), is_install),
            ("--compare-iiq", &self.compare_iiq, is_install),
            ("--dtd", self.dtd.as_slice(), is_file),
            ("--classpath", &self.classpath, exists),
            ("--javadoc", &self.javadoc, exists),
            ("--export", &self.export, exists),
            ("project", &self.project, exists),
        ];
        for (setting, paths, check) in lists {
            paths
                .iter()
                .try_for_each(|path| check(path))
                .map_err(|problem| SourceError { setting, problem })?;
        }
        let Some(target) = &self.target else { return Ok(()) };
        self.project
            .iter()
            .try_for_each(|path| Project::around(path, None).check_target(target))
            .map_err(|problem| SourceError { setting: "--target", problem })
    }

    /// Refuses a target that would have no effect, because no SSB project lies around the paths or under them.
    pub fn check_target_is_used(&self) -> Result<(), SourceError> {
        let Some(target) = self.target.as_deref() else { return Ok(()) };
        if self.project.iter().any(|path| Project::around(path, Some(target)).chosen_target().is_some()) {
            return Ok(());
        }
        let found = ssb::files(&self.project, &self.export).files;
        let folders: BTreeSet<_> = found.iter().map(|file| absolute(&file.container())).collect();
        let roots: BTreeSet<_> =
            folders.iter().filter_map(|it| it.ancestors().find(|it| is_ssb_root(it))).collect();
        let outcomes = roots.into_iter().map(|root| Project::around(root, None).check_target(target));
        let none = || Err(format!("there is no SSB project here to build for `{target}`"));
        outcomes
            .reduce(Result::or)
            .unwrap_or_else(none)
            .map_err(|problem| SourceError { setting: "--target", problem })
    }
}

fn exists(path: &Path) -> Result<(), String> {
    match path.try_exists() {
        Ok(true) => Ok(()),
        Ok(false) => Err(format!("{} does not exist", path.display())),
        Err(error) => Err(format!("cannot reach {}: {error}", path.display())),
    }
}

fn is_file(path: &Path) -> Result<(), String> {
    exists(path)?;
    File::on_disk(path).stamp().map(drop).map_err(|error| error.to_string())
}

fn is_install(path: &Path) -> Result<(), String> {
    exists(path)?;
    Location::of(path, None).map(drop)
}
