//! One jar or class folder. Opening it learns only its packages and a digest of its content.

use std::hash::BuildHasher;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use files::{Error, File, Folder, Result, Stamp};
use memchr::{memchr2, memrchr};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, ToSmolStr};

use super::builder::ClasspathEntry;
use crate::bytecode::{self, MAX_CLASS_BYTES};
use crate::index::{self, Summary};
use crate::{Class, Origin};

const CLASS_SUFFIX: &str = ".class";
/// No binary name holds one.
pub(super) const PACKAGE_END: char = '/';

/// A jar or class folder of the classpath.
pub struct Jar {
    /// For display.
    pub path: SmolStr,
    pub group: SmolStr,
    pub is_folder: bool,
    pub(super) root: Folder,
    pub(super) survey: Survey,
    /// A folder's files; an archive has its own directory.
    listing: Vec<String>,
    /// Whether a class has been loaded from it.
    pub(super) used: AtomicBool,
    pub(super) summary: OnceLock<Arc<Summary>>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Survey {
    /// Each is followed by [`PACKAGE_END`], and is listed again when its classes are not stored together.
    pub(super) packages: String,
    /// Hashes of the folders that hold other files than classes.
    resource_folders: Vec<u64>,
    /// The folder of the previous class.
    previous: Option<Vec<u8>>,
    pub(super) class_files: usize,
    /// Of the size and CRC (in a folder, the time) of every file.
    pub(super) digest: u64,
}

impl Survey {
    fn add(&mut self, path: &[u8], stamp: Stamp) {
        self.digest = mix(mix(self.digest, stamp.size), stamp.version);
        let folder = &path[..memrchr(b'/', path).unwrap_or(0)];
        if path.ends_with(CLASS_SUFFIX.as_bytes()) {
            self.class_files += 1;
            if self.previous.as_deref() != Some(folder) {
                let previous = self.previous.get_or_insert_default();
                previous.clear();
                previous.extend_from_slice(folder);
                if !folder.contains(&b'-') && path != b"module-info.class" {
                    self.packages += &bytecode::binary_name(&String::from_utf8_lossy(folder));
                    self.packages.push(PACKAGE_END);
                } else {
                    self.previous = None;
                }
            }
        } else if !path.ends_with(b"/") {
            let hash = index::hash(folder);
            if self.resource_folders.last() != Some(&hash) {
                self.resource_folders.push(hash);
            }
        }
    }
}

/// Unlike a library's hasher, the same on every platform and in every build: digests name cache files.
pub(super) fn mix(digest: u64, value: u64) -> u64 {
    (digest.rotate_left(29) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Jar {
    /// `known` is the survey of a plain jar that an earlier run has made.
    pub(super) fn open_all(
        input: &ClasspathEntry,
        group: &SmolStr,
        known: Option<Survey>,
    ) -> Vec<Result<Self>> {
        match input {
            ClasspathEntry::Jar(file) => vec![match known {
                Some(survey) => file.open_archive_lazily().map(|root| Self::new(root, group, survey)),
                None => Self::archive(file, group),
            }],
            ClasspathEntry::Classes(folder) => vec![Self::folder(folder, group)],
            ClasspathEntry::Plugin(zip) => Self::archive(zip, group)
                .and_then(Self::with_inner_jars)
                .unwrap_or_else(|error| vec![Err(error)]),
            ClasspathEntry::Mixed(folder) => Self::folder(folder, group)
                .and_then(Self::with_inner_jars)
                .unwrap_or_else(|error| vec![Err(error)]),
        }
    }

    /// Leaves itself out when it is a mere wrapper.
    fn with_inner_jars(self) -> Result<Vec<Result<Self>>> {
        let files = self.paths()?.into_iter().map(|path| self.root.file(path));
        // macOS writes a `._name` file of attributes beside each file that it zips.
        let inner = files.filter(|file| file.has_extension("jar") && !file.name().starts_with("._"));
        let mut jars: Vec<_> = inner.map(|jar| Self::archive(&jar, &self.group)).collect();
        if self.survey.class_files > 0 || jars.is_empty() {
            jars.insert(0, Ok(self));
        }
        Ok(jars)
    }

    fn archive(file: &File, group: &SmolStr) -> Result<Self> {
        let mut survey = Survey::default();
        let root = file.open_archive_lazily()?;
        root.survey(|path, stamp| survey.add(path, stamp))?;
        Ok(Self::new(root, group, survey))
    }

    fn folder(root: &Folder, group: &SmolStr) -> Result<Self> {
        let mut survey = Survey::default();
        let mut listing = Vec::new();
        for (path, file) in root.walk()? {
            survey.add(path.as_bytes(), file.stamp()?);
            listing.push(path);
        }
        Ok(Self { is_folder: true, listing, ..Self::new(root.clone(), group, survey) })
    }

    fn new(root: Folder, group: &SmolStr, survey: Survey) -> Self {
        Self {
            path: root.to_smolstr(),
            group: group.clone(),
            is_folder: false,
            root,
            survey,
            listing: Vec::new(),
            used: AtomicBool::new(false),
            summary: OnceLock::new(),
        }
    }

    /// Some come more than once.
    pub(super) fn packages(&self) -> impl Iterator<Item = &str> {
        self.survey.packages.split_terminator(PACKAGE_END)
    }

    fn paths(&self) -> Result<Vec<&str>> {
        if self.is_folder {
            Ok(self.listing.iter().map(String::as_str).collect())
        } else {
            self.root.archived_paths()
        }
    }

    /// The class files that a script could name.
    pub(super) fn named_class_paths(&self) -> Result<Vec<&str>> {
        let mut paths = self.paths()?;
        paths.retain(|path| class_stem(path).is_some_and(|stem| !index::is_unnamed(stem)));
        Ok(paths)
    }

    pub(super) fn class_names(&self) -> Result<Vec<SmolStr>> {
        let stems = self.named_class_paths()?.into_iter().filter_map(|path| path.strip_suffix(CLASS_SUFFIX));
        Ok(stems.map(bytecode::binary_name).collect())
    }

    /// The hash of the last part of each class's name. It keeps no directory.
    pub(super) fn simple_name_hashes(&self) -> Result<Vec<u32>> {
        let mut hashes = Vec::with_capacity(self.survey.class_files);
        let mut add =
            |path: &[u8]| hashes.extend(path.strip_suffix(CLASS_SUFFIX.as_bytes()).map(hash_of_last_part));
        self.listing.iter().for_each(|path| add(path.as_bytes()));
        self.root.survey(|path, _| add(path))?;
        Ok(hashes)
    }

    /// The binary names of the classes that have this [`hash_of_last_part`].
    pub(super) fn class_names_with(&self, hash: u32) -> Result<Vec<SmolStr>> {
        let stems = self.paths()?.into_iter().filter_map(|path| path.strip_suffix(CLASS_SUFFIX));
        let alike = stems.filter(|stem| hash_of_last_part(stem.as_bytes()) == hash);
        Ok(alike
            .filter(|stem| is_class_stem(stem) && !index::is_unnamed(stem))
            .map(bytecode::binary_name)
            .collect())
    }

    /// The names, without their package, of one package's classes.
    pub(super) fn local_names(&self, package: &str) -> Result<Vec<&str>> {
        let prefix = if package.is_empty() { String::new() } else { package.replace('.', "/") + "/" };
        let stems = self.paths()?.into_iter().filter_map(|path| class_stem(path.strip_prefix(&prefix)?));
        Ok(stems.filter(|stem| !stem.contains('/')).collect())
    }

    pub(super) fn load(&self, name: &str) -> Result<Class> {
        let file = self.root.file(&(name.replace('.', "/") + CLASS_SUFFIX));
        let origin = Origin::Bytecode { jar: self.path.clone(), group: self.group.clone() };
        let class = bytecode::parse(&file.read_at_most(MAX_CLASS_BYTES)?, origin)
            .map_err(|cause| Error::new(&file, cause))?;
        if class.name != name {
            return Err(Error::new(
                &file,
                format_args!("it holds {}, which belongs in another folder", class.name),
            ));
        }
        Ok(class)
    }

    pub(super) fn has_resources_in(&self, folder: &str) -> bool {
        self.survey.resource_folders.contains(&index::hash(folder.as_bytes()))
    }
}

/// Of a binary name, or of a path without its extension.
pub(super) fn hash_of_last_part(name: &[u8]) -> u32 {
    let start =
        name.iter().rposition(|byte| matches!(byte, b'.' | b'$' | b'/' | b'\\')).map_or(0, |at| at + 1);
    FxBuildHasher.hash_one(&name[start..]) as u32
}

fn class_stem(path: &str) -> Option<&str> {
    path.strip_suffix(CLASS_SUFFIX).filter(|stem| is_class_stem(stem))
}

/// A dash or a dot marks what is no class of this jar: `META-INF/versions`, `package-info` and the like.
fn is_class_stem(stem: &str) -> bool {
    memchr2(b'-', b'.', stem.as_bytes()).is_none()
}
