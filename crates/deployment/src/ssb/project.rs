//! Finds the project around a path, and loads its parts on first use.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use files::{Buffers, File, Folder, Walk, Watch, absolute, is_xml};
use syntax::text::Position;

use super::exclusion::{Cause, Exclusion};
use super::found::walk_artifacts;
use super::properties::position_of_key;
use super::recipe::{Leftovers, Recipe};
use super::source_classes::{ClassNames, SourceClasses};
use super::stripping::{Stripped, strip};
use super::switches::{SwitchedOff, switched_off};
use super::target::{self, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// `config` beside `build.xml` or a `*.target.properties`.
    Ssb,
    /// A folder or zip with `manifest.xml`.
    Plugin,
    /// Any other folder, at any depth.
    Folder,
    /// The neighbours of a file that belongs to nothing else. Folders below are left alone: the
    /// file may lie in a home folder.
    Siblings,
}

/// How far above a file a `config` folder is taken for its project: `config/Rule/Library/x.xml`.
const CONFIG_FOLDER_REACH: usize = 3;

pub struct Project {
    root: PathBuf,
    layout: Layout,
    chosen: Option<String>,
    recipe: OnceLock<Recipe>,
    targets: OnceLock<Vec<Target>>,
    /// For a build of no known target.
    switched_off: OnceLock<Vec<SwitchedOff>>,
    source_classes: OnceLock<SourceClasses>,
    class_names: ClassNames,
    pub(crate) watch: Watch,
}

impl Project {
    /// The project that holds `path`, a file or a folder, built for `target` or else for all targets.
    pub fn around(path: &Path, target: Option<&str>) -> Self {
        let path = absolute(path);
        let nearest = |is_root: fn(&Path) -> bool| path.ancestors().find(|folder| is_root(folder));
        let (root, layout) =
            (File::on_disk(&path).has_extension("zip").then_some((path.as_path(), Layout::Plugin)))
                .or_else(|| Some((nearest(is_ssb_root)?, Layout::Ssb)))
                .or_else(|| Some((nearest(is_plugin_root)?, Layout::Plugin)))
                .or_else(|| {
                    // An install's `config` is the vendor's, even around a folder of the user's own.
                    let is_config =
                        |folder: &&Path| folder.ends_with("config") && !folder.ends_with("WEB-INF/config");
                    Some((path.ancestors().take(1 + CONFIG_FOLDER_REACH).find(is_config)?, Layout::Folder))
                })
                .or_else(|| path.is_dir().then_some((path.as_path(), Layout::Folder)))
                .unwrap_or((path.parent().unwrap_or(&path), Layout::Siblings));
        Self {
            root: root.to_owned(),
            layout,
            chosen: target.map(str::to_owned),
            recipe: OnceLock::new(),
            targets: OnceLock::new(),
            switched_off: OnceLock::new(),
            source_classes: OnceLock::new(),
            class_names: ClassNames::default(),
            watch: Watch::default(),
        }
    }

    /// Makes a project that has read nothing yet see `buffers`, and keep what `earlier` made of unchanged files.
    pub(crate) fn succeeding(self, earlier: Option<&Self>, buffers: &Buffers) -> Self {
        let class_names = earlier.map_or(self.class_names, |earlier| earlier.class_names.clone());
        Self { class_names, watch: Watch::through(buffers), ..self }
    }

    /// An absolute path.
    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Whether nothing but its place makes it a project.
    pub fn is_loose(&self) -> bool {
        matches!(self.layout, Layout::Folder | Layout::Siblings)
    }

    pub fn contains(&self, path: &Path) -> bool {
        self.relative(path).is_some()
    }

    /// The chosen target alone, or else every target that has a token file, by name.
    /// A choice means nothing to a project that is not an SSB project and has no such file.
    pub fn targets(&self) -> &[Target] {
        self.targets.get_or_init(|| {
            let root = Folder::on_disk(&self.root);
            let all = target::names(&root, &self.watch, target::TOKEN_FILES);
            let names = match &self.chosen {
                Some(chosen) if self.layout == Layout::Ssb || !all.is_empty() => vec![chosen.clone()],
                _ => all.clone(),
            };
            names
                .into_iter()
                .map(|name| Target::load(&root, name, &all, self.recipe(), &self.watch))
                .collect()
        })
    }

    /// Where each of the targets' files gives the token a value.
    pub fn keys_of_token(&self, token: &str) -> Vec<(File, Position)> {
        let root = Folder::on_disk(&self.root);
        let names = self
            .targets()
            .iter()
            .flat_map(|it| target::TOKEN_FILES.iter().map(|ending| format!("{}{ending}", it.name())));
        names
            .map(|name| root.file(&name))
            .filter_map(|file| Some((file.clone(), position_of_key(&file, token)?)))
            .collect()
    }

    /// The target that the settings chose. Only then is a token without a value a certain fault.
    pub fn chosen_target(&self) -> Option<&Target> {
        self.chosen.as_ref().and_then(|_| self.targets().first())
    }

    /// Why the build for `target` does not import the file at `path`; None when it does.
    pub fn exclusion(&self, path: &Path, target: Option<&Target>) -> Option<Exclusion> {
        let relative = self.relative(path).filter(|_| self.layout == Layout::Ssb)?;
        match relative.split_once('/') {
            Some(("config", in_config)) => {
                let off = target.map_or_else(|| self.switched_off(), |target| &target.switched_off[..]);
                Exclusion::in_config(in_config, self.recipe(), off, target)
            }
            Some(("pluginsrc" | "connectorsrc", _)) => None,
            folder => {
                Some(Exclusion { cause: Cause::OutsideConfig, copied: matches!(folder, Some(("web", _))) })
            }
        }
    }

    /// The [`Self::targets`] that import the file at `path`.
    pub fn importing_targets(&self, path: &Path) -> Vec<&Target> {
        self.targets().iter().filter(|target| self.exclusion(path, Some(target)).is_none()).collect()
    }

    /// Whether some build imports the file at `path`.
    pub fn imports(&self, path: &Path) -> bool {
        match self.targets() {
            [] => self.exclusion(path, None).is_none(),
            _ => !self.importing_targets(path).is_empty(),
        }
    }

    /// Why none of [`Self::targets`] imports the file at `path`, in its full build or else in its subset build.
    pub fn exclusion_from_all(&self, path: &Path, is_subset: bool) -> Option<Exclusion> {
        let of_target = |target| {
            let is_unlisted = is_subset && !self.is_in_subset(path, target);
            let unlisted =
                || Exclusion { cause: Cause::IncludeFile(target.name().to_owned()), copied: false };
            self.exclusion(path, Some(target)).or_else(|| is_unlisted.then(unlisted))
        };
        let all: Vec<Exclusion> = self.targets().iter().map(of_target).collect::<Option<_>>()?;
        all.into_iter().min_by_key(|exclusion| !exclusion.copied).or_else(|| self.exclusion(path, None))
    }

    /// `text`, that of the file at `path`, as the build leaves it when it has deleted ids and dates. None when it
    /// deletes nothing.
    pub fn strip_ids(&self, path: &Path, text: &str) -> Option<Stripped> {
        let names = &self.recipe().stripped;
        let stripped = strip(text, names)?;
        self.place_in_config(path)?.ends_with(".xml").then_some(stripped)
    }

    /// Whether the build stops at a `%%` that is left in the file at `path`.
    pub fn refuses_leftover_marks(&self, path: &Path) -> bool {
        let place = || self.place_in_config(path).filter(|it| it.to_ascii_lowercase().ends_with(".xml"));
        match self.recipe().leftovers {
            Leftovers::Nowhere => false,
            Leftovers::InFolders => place().is_some_and(|place| place.contains('/')),
            Leftovers::Anywhere => place().is_some(),
        }
    }

    /// Whether the build copies the file at `path` to the place that an `include` action names with `value`.
    pub fn deploys_as(&self, path: &Path, value: &str) -> bool {
        let Some(relative) = self.relative(path) else { return false };
        let deployed = match relative.split_once('/') {
            Some(("config", in_config)) => format!("WEB-INF/config/custom/{in_config}"),
            Some(("web", in_web)) => in_web.to_owned(),
            _ => return false,
        };
        Path::new(&deployed).ends_with(value.replace('\\', "/").trim_start_matches(['.', '/']))
    }

    /// Whether the subset build of `target` takes the file. An include file never narrows the full build.
    pub fn is_in_subset(&self, path: &Path, target: &Target) -> bool {
        self.relative(path).is_some_and(|relative| {
            relative.strip_prefix("config/").is_some_and(|file| target.includes(file))
        })
    }

    /// The qualified names of the top-level classes that the project has as Java source.
    pub fn source_classes(&self) -> impl Iterator<Item = &str> {
        self.source_files().map(|(class, _)| class)
    }

    /// Whether the project has the source of this class, or of the class that it would be nested in.
    pub(crate) fn has_source_class(&self, qualified_name: &str) -> bool {
        self.java_sources().has_class(qualified_name)
    }

    pub(crate) fn source_file(&self, top_level_class: &str) -> Option<&File> {
        self.java_sources().file(top_level_class)
    }

    /// Each class that the project has as Java source, with its file.
    pub(crate) fn source_files(&self) -> impl Iterator<Item = (&str, &File)> {
        self.java_sources().files()
    }

    pub fn has_source_package(&self, package: &str) -> bool {
        self.source_classes().any(|class| java::package_of(class) == package)
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        (&self.root, self.layout) == (&other.root, other.layout)
    }

    /// All that decides which files are imported, and under which names.
    pub(crate) fn import_rules(&self) -> impl Hash {
        (self.recipe(), self.targets(), self.targets().is_empty().then(|| self.switched_off()))
    }

    /// The XML files that may define objects.
    pub(crate) fn object_files(&self, exports: &[PathBuf]) -> Walk {
        let walked = self.open().and_then(|root| match self.layout {
            Layout::Siblings => {
                let files = self.watch.files_in(&root)?.into_iter().filter(is_xml).collect();
                Ok(Walk { files, problems: Vec::new() })
            }
            _ => Ok(walk_artifacts(&root, exports, &self.watch, is_xml)),
        });
        walked.unwrap_or_else(|error| Walk { files: Vec::new(), problems: vec![error] })
    }

    /// Refuses a target that no file of the project is named for, while others are.
    pub(crate) fn check_target(&self, target: &str) -> Result<(), String> {
        let known = target::names(&Folder::on_disk(&self.root), &self.watch, target::ALL_FILES);
        if known.is_empty() || known.iter().any(|name| name == target) {
            return Ok(());
        }
        Err(format!(
            "{} has no {target}.target.properties; its targets are {}",
            self.root.display(),
            known.join(", ")
        ))
    }

    fn recipe(&self) -> &Recipe {
        self.recipe.get_or_init(|| match self.layout {
            Layout::Ssb => Recipe::of(&Folder::on_disk(&self.root), &self.watch, self.chosen.is_some()),
            _ => Recipe::plain(),
        })
    }

    /// With a file that cannot be read, nothing counts as switched off, and so everything is checked.
    fn switched_off(&self) -> &[SwitchedOff] {
        self.switched_off.get_or_init(|| {
            let root = Folder::on_disk(&self.root);
            switched_off(&self.recipe().switches, &root, None, &[], &self.watch, &mut Vec::new())
        })
    }

    /// Relative to `config`. XML from outside the project is judged as if it were saved in a folder there.
    fn place_in_config(&self, path: &Path) -> Option<String> {
        match Some(path).filter(|path| !path.as_os_str().is_empty()).and_then(|path| self.relative(path)) {
            Some(relative) => relative.strip_prefix("config/").map(str::to_owned),
            None => Some("folder/file.xml".to_owned()),
        }
    }

    fn open(&self) -> files::Result<Folder> {
        if !self.root.is_dir() {
            self.watch.file(File::on_disk(&self.root));
        }
        Folder::open(&self.root)
    }

    fn java_sources(&self) -> &SourceClasses {
        self.source_classes
            .get_or_init(|| SourceClasses::read(&Folder::on_disk(&self.root), &self.watch, &self.class_names))
    }

    fn relative(&self, path: &Path) -> Option<String> {
        let path = absolute(path);
        Some(path.strip_prefix(&self.root).ok()?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
    }
}

pub(crate) fn is_ssb_root(folder: &Path) -> bool {
    let has_targets =
        || !target::names(&Folder::on_disk(folder), &Watch::default(), target::TOKEN_FILES).is_empty();
    folder.join("config").is_dir() && (folder.join("build.xml").is_file() || has_targets())
}

pub(crate) fn is_plugin_root(folder: &Path) -> bool {
    folder.join("manifest.xml").is_file()
        && ["import", "src", "lib"].iter().any(|part| folder.join(part).is_dir())
}
