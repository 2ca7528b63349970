//! The sources of a classpath, in the order in which they are searched. Adding one reads nothing.

use std::path::{Path, PathBuf};

use files::{DiskCache, File, Folder};
use smol_str::SmolStr;

use super::Classpath;
use crate::javadoc::Javadoc;

/// Its number changes with the format of the lines.
const SUMMARY_EXTENSION: &str = "classes-1";

/// Each `group` is a free tag that comes back in [`crate::Origin::Bytecode`].
#[derive(Default)]
pub struct ClasspathBuilder {
    pub(super) inputs: Vec<(ClasspathEntry, SmolStr)>,
    pub(super) javadocs: Vec<Javadoc>,
    pub(super) application_packages: Vec<SmolStr>,
    pub(super) cache_folder: Option<PathBuf>,
    /// Each jar's summary, named by the digest of the jar's content.
    pub(super) summaries: Option<DiskCache>,
}

pub(super) enum ClasspathEntry {
    Jar(File),
    Classes(Folder),
    Plugin(File),
    /// A class folder that may hold jars as well.
    Mixed(Folder),
}

impl ClasspathEntry {
    pub(super) fn plain_jar(&self) -> Option<&File> {
        if let Self::Jar(file) = self { Some(file) } else { None }
    }
}

impl ClasspathBuilder {
    pub fn jar(&mut self, jar: File, group: &str) -> &mut Self {
        self.add(ClasspathEntry::Jar(jar), group)
    }

    /// The root of a tree of class files and resources, such as `WEB-INF/classes`.
    pub fn class_folder(&mut self, folder: Folder, group: &str) -> &mut Self {
        self.add(ClasspathEntry::Classes(folder), group)
    }

    /// A zip with jars inside, at any depth. Class files in the zip itself count too.
    pub fn plugin(&mut self, zip: File, group: &str) -> &mut Self {
        self.add(ClasspathEntry::Plugin(zip), group)
    }

    /// Whatever a user names: a jar, another zip as a plugin, or a folder of class files or jars.
    pub fn path(&mut self, path: &Path, group: &str) -> &mut Self {
        match File::on_disk(path) {
            _ if path.is_dir() => self.add(ClasspathEntry::Mixed(Folder::on_disk(path)), group),
            jar if jar.has_extension("jar") => self.jar(jar, group),
            zip => self.plugin(zip, group),
        }
    }

    pub fn javadoc(&mut self, javadoc: Javadoc) -> &mut Self {
        self.javadocs.push(javadoc);
        self
    }

    /// Marks a package, with those below it, as one that no published library depends on. The search for
    /// subtypes of its classes then passes over the jars of well-known libraries.
    pub fn application_package(&mut self, package: &str) -> &mut Self {
        self.application_packages.push(package.into());
        self
    }

    /// Where the jars' packages and the index of their classes are kept between runs. It need not exist or be writable.
    pub fn cache_folder(&mut self, folder: impl Into<PathBuf>) -> &mut Self {
        let folder = self.cache_folder.insert(folder.into());
        self.summaries = Some(DiskCache::new(folder, SUMMARY_EXTENSION));
        self
    }

    /// Leaves the builder empty.
    pub fn build(&mut self) -> Classpath {
        Classpath { sources: std::mem::take(self), ..Classpath::default() }
    }

    fn add(&mut self, input: ClasspathEntry, group: &str) -> &mut Self {
        self.inputs.push((input, group.into()));
        self
    }
}
