//! Chooses the files to check under the paths that the user named.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use files::{File, Folder, Walk, Watch, absolute, is_apple_double, walk};
use rustc_hash::FxHashSet;

use super::project::is_ssb_root;
use crate::install::is_web_application;

/// What the SSB itself brings or makes, beside `config`.
const SSB_TOOLING: [&str; 9] = [
    "base",
    "build",
    "dependency-check-ant",
    "doc",
    "externaltools",
    "lib",
    "samples",
    "scripts",
    "servicestools",
];
const OUTPUT_FOLDERS: [&str; 4] = ["bin", "build", "out", "target"];
pub(super) const BUILD_FILES: [&str; 5] =
    [".project", "build.gradle", "build.gradle.kts", "build.xml", "pom.xml"];

#[derive(Clone, Debug)]
pub struct FoundFile {
    /// On disk, spelled as the user spelled its folder, or inside a plugin zip.
    pub file: File,
    /// Named by the user, so to be checked whatever it holds. Walking also finds XML that is not IdentityIQ's.
    pub named: bool,
}

impl FoundFile {
    /// The path to show. Inside a zip it is the zip's path, then `!/` and the entry.
    pub fn path(&self) -> PathBuf {
        self.file.disk_path().map_or_else(|| self.file.to_string().into(), Path::to_owned)
    }

    /// The folder or zip on disk that holds the file.
    pub fn container(&self) -> PathBuf {
        match self.file.disk_path() {
            Some(path) => path.parent().unwrap_or(path).to_owned(),
            None => {
                let path = self.file.to_string();
                let mut archives = path.match_indices("!/").map(|(end, _)| Path::new(&path[..end]));
                archives.find(|archive| archive.is_file()).unwrap_or(Path::new(&path)).to_owned()
            }
        }
    }
}

#[derive(Debug, Default)]
pub struct FoundFiles {
    /// Each once, in the order of the paths and then by name.
    pub files: Vec<FoundFile>,
    /// The folders and zips that could not be listed.
    pub problems: Vec<files::Error>,
}

/// The named files, and the XML, `.bsh` and Log4j files in the named folders and plugin zips. Installs
/// and `exports` that lie below a named folder are passed over.
pub fn files(paths: &[PathBuf], exports: &[PathBuf]) -> FoundFiles {
    let mut inputs = FoundFiles::default();
    for path in paths {
        let file = File::on_disk(path);
        if !path.is_dir() && !file.has_extension("zip") {
            inputs.files.push(FoundFile { file, named: true });
            continue;
        }
        match Folder::open(path) {
            Ok(folder) => {
                let mut found = walk_checkable(&folder, exports);
                found.files.sort_by_cached_key(File::to_string);
                inputs.files.extend(found.files.into_iter().map(|file| FoundFile { file, named: false }));
                inputs.problems.extend(found.problems);
            }
            Err(error) => inputs.problems.push(error),
        }
    }
    if paths.len() > 1 {
        let named: FxHashSet<_> = paths.iter().map(|path| absolute(path)).collect();
        let mut seen = FxHashSet::default();
        inputs.files.retain(|input| {
            let path = absolute(&input.path());
            (input.named || !named.contains(&path)) && seen.insert(path)
        });
    }
    inputs
}

/// Also looks into the plugin zips that lie in the folder. Other zips are none of our business.
fn walk_checkable(folder: &Folder, exports: &[PathBuf]) -> Walk {
    let is_wanted = |file: &File| {
        let has_extension = ["xml", "bsh", "zip"].iter().any(|it| file.has_extension(it));
        (has_extension || is_logging_file(file.raw_name())) && !is_apple_double(file)
    };
    let mut found = walk_artifacts(folder, exports, &Watch::default(), is_wanted);
    let zips: Vec<_> = found.files.extract_if(.., |file| file.has_extension("zip")).collect();
    for zip in zips.iter().filter(|zip| zip.disk_path().is_some()) {
        match zip.open_archive() {
            Ok(plugin) if plugin.file("manifest.xml").exists() => {
                let inside = walk_checkable(&plugin, exports);
                found.files.extend(inside.files);
                found.problems.extend(inside.problems);
            }
            Ok(_) => {}
            // It may be a plugin.
            Err(error) => found.problems.push(error),
        }
    }
    found
}

/// A build may keep one for each target, as `prod.log4j2.properties`.
pub(crate) fn is_logging_file(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes().to_ascii_lowercase();
    name.ends_with(b"log4j.properties") || name.ends_with(b"log4j2.properties")
}

/// Walks what people write, and not what their tools bring or make.
pub(super) fn walk_artifacts(
    root: &Folder,
    exports: &[PathBuf],
    watch: &Watch,
    wanted: fn(&File) -> bool,
) -> Walk {
    let exports: Vec<_> = exports.iter().map(|path| absolute(path)).collect();
    let is_export = |path: Option<&Path>| {
        path.is_some_and(|path| {
            exports.iter().any(|export| export.file_name() == path.file_name() && *export == absolute(path))
        })
    };
    let enter = |folder: &Folder| {
        !is_tooling(folder) && !is_web_application(folder) && !is_export(folder.disk_path())
    };
    walk(root, watch, enter, |file| {
        wanted(file) && file.name() != "build.xml" && !is_export(file.disk_path())
    })
}

fn is_tooling(folder: &Folder) -> bool {
    let (name, Some(parent)) = (folder.name(), folder.disk_path().and_then(Path::parent)) else {
        return false;
    };
    name == "node_modules"
        || OUTPUT_FOLDERS.contains(&name) && BUILD_FILES.iter().any(|file| parent.join(file).is_file())
        || SSB_TOOLING.contains(&name) && is_ssb_root(parent)
}
