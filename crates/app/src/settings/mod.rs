//! Resolves each setting: a flag beats the environment, which beats `iiq-ground.toml`, which beats discovery.

mod deny;
mod file;
mod flags;
mod notes;
pub(crate) mod search;
mod server_paths;

use std::env;
use std::path::{Path, PathBuf};

use analysis::Overrides;
use anyhow::{Context, Result, anyhow, bail};
use deployment::ssb::{Layout, Project};
use deployment::{SourceError, Sources, discover_install};

use self::search::SearchSettings;
use file::SettingsFile;

pub(crate) use deny::Denial;
pub(crate) use file::FILE_NAME;
pub(crate) use flags::Flags;
pub(crate) use server_paths::ServerPaths;

pub(crate) struct Settings {
    pub(crate) sources: Sources,
    pub(crate) search: SearchSettings,
    /// The baseline that the settings file names. It may not have been written yet.
    pub(crate) baseline: Option<PathBuf>,
    pub(crate) denial: Denial,
    /// The settings file that was read.
    pub(crate) file: Option<PathBuf>,
}

impl Settings {
    /// `checked` holds the paths that the command works on, if it takes any. Each stands for its project.
    pub(crate) fn resolve(flags: &Flags, checked: &[PathBuf]) -> Result<Self> {
        let working_folder = files::working_folder().context("cannot read the working folder")?;
        let starts: Vec<&Path> =
            checked.first().into_iter().chain([&working_folder]).map(AsRef::as_ref).collect();
        let named = flags.config.clone().or_else(|| variable("IIQ_GROUND_CONFIG").map(PathBuf::from));
        let file = named.clone().or_else(|| starts.iter().find_map(|start| file::find_upward(start)));
        let file = file.map(|path| SettingsFile::read(&path, named.is_some())).transpose()?;
        let mut layers = Layers { file: file.as_ref(), origins: Vec::new() };

        let iiq = layers.paths("iiq", flags.iiq.as_slice(), Variable::Path("IIQ_HOME"))?.pop();
        let sources = Sources {
            iiq: iiq.or_else(|| starts.iter().find_map(|start| discover_install(start))),
            compare_iiq: layers.paths("compare_iiq", &flags.compare_iiq, Variable::None)?,
            dtd: layers.paths("dtd", flags.dtd.as_slice(), Variable::Path("IIQ_DTD"))?.pop(),
            classpath: layers.paths("classpath", &flags.classpath, Variable::List("IIQ_CLASSPATH"))?,
            javadoc: layers.paths("javadoc", &flags.javadoc, Variable::List("IIQ_JAVADOC"))?,
            export: layers.paths("export", &flags.export, Variable::List("IIQ_EXPORT"))?,
            target: layers.target(flags.target.as_deref()),
            java_release: flags.java_release.or_else(|| file.as_ref()?.java_release()),
            project: match checked {
                [] => current_project(&working_folder, file.as_ref()).into_iter().collect(),
                paths => {
                    let current = current_project(&working_folder, file.as_ref());
                    let adopting = current.filter(|project| is_adopted_by(project, paths));
                    let named = adopting.into_iter().chain(paths.iter().cloned());
                    named.chain(marked_project(paths, file.as_ref())).collect()
                }
            },
            reviews: layers
                .paths("reviews", flags.reviews.as_slice(), Variable::Path("IIQ_REVIEWS"))?
                .pop()
                .or_else(|| Some(file.as_ref()?.folder().join(Overrides::FILE_NAME))),
            notes: notes::folder(flags, file.as_ref(), named.is_some(), &working_folder)?,
            cache_dir: cache_folder(),
            suggestions: !switch("IIQ_DISABLE_CATALOG_SUGGESTIONS")?,
        };
        let search = SearchSettings::resolve(&flags.search_dir, file.as_ref(), named.is_some())?;
        let reviews = sources.reviews.as_deref().map_or(Ok(()), |path| Overrides::read(path).map(drop));
        let reviews = reviews.map_err(|problem| SourceError { setting: "reviews", problem });
        // SPTARGET and the settings file hold wherever the command runs, and a server is given its paths later.
        let is_for_these_paths = flags.target.is_some() && !checked.is_empty();
        let target = if is_for_these_paths { sources.check_target_is_used() } else { Ok(()) };
        sources.validate().and(reviews).and(target).map_err(|error| {
            let origin = layers.origins.iter().find(|(flag, _)| flag == error.setting);
            match origin {
                Some((_, origin)) => anyhow!("{origin}: {}", error.problem),
                None => anyhow!(error.problem),
            }
        })?;
        let baseline = file.as_ref().and_then(|file| Some(file.paths("baseline").pop()?.0));
        let denial = Denial::of(file.iter().flat_map(|file| file.texts("deny")))?;
        Ok(Self { sources, search, baseline, denial, file: file.map(|file| file.path) })
    }
}

#[derive(Clone, Copy)]
enum Variable {
    None,
    Path(&'static str),
    /// Separated as the platform's `PATH` is.
    List(&'static str),
}

struct Layers<'f> {
    file: Option<&'f SettingsFile>,
    /// By flag name, where each setting came from, so that a later complaint can point there.
    origins: Vec<(String, String)>,
}

impl Layers<'_> {
    /// The highest layer that has the setting gives all of it: lists are not merged.
    fn paths(&mut self, key: &str, from_flag: &[PathBuf], from_variable: Variable) -> Result<Vec<PathBuf>> {
        let flag = format!("--{}", key.replace('_', "-"));
        let mut given: Vec<_> = from_flag.iter().map(|path| (path.clone(), flag.clone())).collect();
        if given.is_empty() {
            given = from_variable.paths();
        }
        if given.is_empty() {
            given = self.file.map(|file| file.paths(key)).unwrap_or_default();
        }
        for (path, origin) in &given {
            if !path.try_exists().with_context(|| format!("{origin}: cannot reach {}", path.display()))? {
                bail!("{origin}: {} does not exist", path.display());
            }
        }
        self.origins.extend(given.first().map(|(_, origin)| (flag, origin.clone())));
        Ok(given.into_iter().map(|(path, _)| files::as_on_disk(&path)).collect())
    }

    fn target(&mut self, from_flag: Option<&str>) -> Option<String> {
        let (target, origin) = from_flag
            .map(|target| (target.to_owned(), "--target".to_owned()))
            .or_else(|| Some((variable("SPTARGET")?.to_string_lossy().into_owned(), "SPTARGET".to_owned())))
            .or_else(|| self.file?.text("target"))?;
        self.origins.push(("--target".to_owned(), origin));
        Some(target)
    }
}

impl Variable {
    fn paths(self) -> Vec<(PathBuf, String)> {
        let (Self::Path(name) | Self::List(name)) = self else { return Vec::new() };
        let paths = match (self, variable(name)) {
            (_, None) => Vec::new(),
            (Self::List(_), Some(list)) => env::split_paths(&list).collect(),
            (_, Some(path)) => vec![PathBuf::from(path)],
        };
        paths
            .into_iter()
            .filter(|path| !path.as_os_str().is_empty())
            .map(|path| (path, name.to_owned()))
            .collect()
    }
}

/// An empty variable counts as unset, as Compose and CI systems leave them.
fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn switch(name: &str) -> Result<bool> {
    match variable(name).map(|value| value.to_string_lossy().trim().to_lowercase()).as_deref() {
        None | Some("0" | "false" | "no" | "off") => Ok(false),
        Some("1" | "true" | "yes" | "on") => Ok(true),
        Some(_) => bail!("{name} must be `true` or `false`"),
    }
}

/// Assistants start servers in any folder, the root of the disk included, so the working folder is a
/// project only when something marks it as one.
fn current_project(working_folder: &Path, file: Option<&SettingsFile>) -> Option<PathBuf> {
    match file {
        Some(file) => Some(file.folder().to_owned()),
        None => matches!(Project::around(working_folder, None).layout(), Layout::Ssb | Layout::Plugin)
            .then(|| working_folder.to_owned()),
    }
}

/// A file that lies outside the configured project, and in none of its own, is checked as if it were added.
pub(crate) fn is_adopted_by(project: &Path, checked: &[PathBuf]) -> bool {
    let project = Project::around(project, None);
    checked
        .iter()
        .any(|path| path.is_file() && !project.contains(path) && Project::around(path, None).is_loose())
}

/// A settings file marks the root of a project that has no layout to tell it by.
fn marked_project(checked: &[PathBuf], file: Option<&SettingsFile>) -> Option<PathBuf> {
    let marked = Project::around(file?.folder(), None);
    let is_loose = |path: &PathBuf| Project::around(path, None).is_loose();
    checked.iter().any(|path| marked.contains(path) && is_loose(path)).then(|| marked.root().to_owned())
}

fn cache_folder() -> Option<PathBuf> {
    let own = variable("IIQ_GROUND_CACHE_DIR").map(PathBuf::from);
    own.or_else(|| Some(dirs::cache_dir()?.join("iiq-ground")))
}
