//! Jars, class folders, Javadoc and the JDK as one lazy, shareable set of classes.
//!
//! Bytecode decides what exists. Javadoc answers only for a class without bytecode, and never proves
//! absence. `Absent` means that no source given here has it: whether those are all that the running
//! application has is for the caller to know.

mod ancestry;
mod builder;
mod generics;
mod jar;
mod members;
mod names;
mod notes;
mod packages;
mod queries;
mod scope;
mod subtypes;
mod summaries;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use files::{Error, File, Result};
use smol_str::{SmolStr, ToSmolStr, format_smolstr};

use crate::javadoc::{Docs, Javadoc};
use crate::{Class, Lookup, Origin, jdk};
use packages::{ClassSlots, ClassSource, ClasspathContents, Loaded, join_name, split_name};

pub use ancestry::Ancestry;
pub use builder::ClasspathBuilder;
pub use jar::Jar;
pub use members::{Member, Overloads};
pub use notes::{ClassNotes, Note};
pub use queries::Matches;

/// Real names nest at most five deep; this bounds the work on a long dotted expression.
const MAX_NESTING: usize = 16;

/// The default holds only the JDK.
#[derive(Default)]
pub struct Classpath {
    sources: ClasspathBuilder,
    contents: OnceLock<ClasspathContents>,
    loaded: Mutex<Vec<Arc<Class>>>,
    /// By path: files that turned out unreadable after their jar was opened.
    late_problems: Mutex<BTreeMap<String, Error>>,
    class_names: OnceLock<Vec<SmolStr>>,
    folded_names: OnceLock<names::FoldedNames>,
    simple_names: OnceLock<names::SimpleNames>,
    notes: files::Memo<SmolStr, Arc<ClassNotes>>,
    index: summaries::SummaryCache,
}

impl Classpath {
    pub fn builder() -> ClasspathBuilder {
        ClasspathBuilder::default()
    }

    /// By binary name: `java.util.Map$Entry`.
    pub fn class(&self, binary_name: &str) -> Lookup<&Class> {
        self.find(binary_name).map(|loaded| &*loaded.class)
    }

    /// By its package, and the rest of its binary name.
    pub fn class_in(&self, package: &str, local: &str) -> Lookup<&Class> {
        self.find_split(package, local).map(|loaded| &*loaded.class)
    }

    /// By binary name or source form: `java.util.Map.Entry`. A nested class is found only through the
    /// class that declares it.
    pub fn resolve(&self, name: &str) -> Lookup<&Class> {
        self.class(name).or_else(|| {
            let mut candidate = name.to_owned();
            name.rmatch_indices('.').take(MAX_NESTING).fold(Lookup::Absent, |answer, (dot, _)| {
                candidate.replace_range(dot..=dot, "$");
                answer.or_else(|| self.class(&candidate))
            })
        })
    }

    /// Whether a jar, a class folder or the JDK has this class. It loads none.
    pub fn has_bytecode(&self, binary_name: &str) -> bool {
        let (package, local) = split_name(binary_name);
        let slots = self.contents().packages.get(package).map(|found| found.compiled(package, self.jars()));
        matches!(slots, Some(Ok(slots)) if slots.contains_key(local))
    }

    /// The copies of a class in later jars, which it hides. They are read anew on each call.
    pub fn hidden_by(&self, class: &Class) -> Vec<Class> {
        let package = self.contents().packages.get(split_name(&class.name).0);
        let holders = package.into_iter().flat_map(|package| &package.jars);
        let is_its_own =
            |jar: &Jar| matches!(&class.origin, Origin::Bytecode { jar: own, .. } if *own == jar.path);
        let others = holders.map(|&index| &self.jars()[index]).filter(|jar| !is_its_own(jar));
        others.filter_map(|jar| jar.load(&class.name).ok()).collect()
    }

    /// The first file at this path, such as `a/b/Mapping.hbm.xml`, that is not a class file.
    pub fn resource(&self, path: &str) -> Lookup<File> {
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let holders = self.jars().iter().filter(|jar| jar.has_resources_in(folder));
        holders.map(|jar| jar.root.file(path)).find(File::exists).map_or_else(|| self.miss(), Lookup::Found)
    }

    /// The files directly in this folder of every jar, class files aside, in classpath order.
    pub fn resources_in(&self, folder: &str) -> Vec<File> {
        let holders = self.jars().iter().filter(|jar| jar.has_resources_in(folder.trim_matches('/')));
        let files = holders.flat_map(|jar| self.noting(jar.root.join(folder).files()).unwrap_or_default());
        files.filter(|file| !file.has_extension("class")).collect()
    }

    /// The page of the first Javadoc that has one, read anew on each call.
    pub fn docs(&self, binary_name: &str) -> Result<Option<Docs>> {
        self.javadocs().iter().find_map(|javadoc| javadoc.docs(binary_name).transpose()).transpose()
    }

    pub fn javadocs(&self) -> &[Javadoc] {
        &self.sources.javadocs
    }

    /// The jars and class folders that could be opened, in order. A plugin counts as the jars inside it.
    pub fn jars(&self) -> &[Jar] {
        &self.contents().jars
    }

    pub fn jar_count(&self) -> usize {
        self.jars().iter().filter(|jar| !jar.is_folder).count()
    }

    /// Sixteen hex digits that follow the content and order of the jars, wherever they are stored.
    pub fn fingerprint(&self) -> String {
        format!("{:016x}", self.jars().iter().fold(0, |digest, jar| jar::mix(digest, jar.survey.digest)))
    }

    /// The jars and class folders that could not be opened. While there is one, no class is `Absent`.
    pub fn unreadable_jars(&self) -> &[Error] {
        &self.contents().unreadable
    }

    /// The unreadable jars, then each class file or page that has failed to load so far.
    pub fn problems(&self) -> Vec<Error> {
        self.unreadable_jars().iter().chain(lock(&self.late_problems).values()).cloned().collect()
    }

    fn contents(&self) -> &ClasspathContents {
        self.contents.get_or_init(|| ClasspathContents::open(&self.sources))
    }

    fn find(&self, name: &str) -> Lookup<&Loaded> {
        let (package, local) = split_name(name);
        self.find_split(package, local)
    }

    fn find_split(&self, package_name: &str, local: &str) -> Lookup<&Loaded> {
        let contents = self.contents();
        let Some(package) = contents.packages.get(package_name) else { return self.miss_in(package_name) };
        match self.find_in(package.compiled(package_name, &contents.jars), package_name, local) {
            Lookup::Absent => {}
            answer => return answer,
        }
        if !package.javadocs.is_empty() {
            match self.find_in(package.documented(package_name, self.javadocs()), package_name, local) {
                found @ Lookup::Found(_) => return found,
                _ if package.has_bytecode() => {}
                Lookup::Absent => {
                    return Lookup::Unknown(SmolStr::new_static("its package is known only from Javadoc"));
                }
                unknown => return unknown,
            }
        }
        if package.jars.is_empty() { self.miss_in(package_name) } else { self.miss() }
    }

    fn find_in<'c>(&self, slots: &'c Result<ClassSlots>, package: &str, local: &str) -> Lookup<&'c Loaded> {
        let name = || join_name(package, local);
        let loaded = match slots.as_ref().map(|slots| slots.get(local)) {
            Ok(None) => return Lookup::Absent,
            Ok(Some(slot)) => {
                (**slot.loaded.get_or_init(|| Box::new(self.noting(self.load(slot.source, &name())))))
                    .as_ref()
            }
            Err(error) => self.noting(Err(error.clone())).map_err(|_| error),
        };
        loaded.map_or_else(|error| Lookup::Unknown(error.to_smolstr()), Lookup::Found)
    }

    fn load(&self, source: ClassSource, name: &str) -> Result<Loaded> {
        let class = Arc::new(match source {
            ClassSource::Jdk(class) => class.decode(),
            ClassSource::Jar(index) => {
                self.jars()[index].used.store(true, Ordering::Relaxed);
                self.jars()[index].load(name)?
            }
            ClassSource::Javadoc(index) => {
                let javadoc = &self.javadocs()[index];
                let no_page =
                    || Error::new(javadoc.folder(), format_args!("its page for {name} is of another class"));
                javadoc.class(name)?.ok_or_else(no_page)?
            }
        });
        lock(&self.loaded).push(class.clone());
        Ok(Loaded { class, ancestry: OnceLock::new() })
    }

    fn miss_in<T>(&self, package: &str) -> Lookup<T> {
        if jdk::may_be_internal(package) {
            return Lookup::Unknown(SmolStr::new_static(
                "it may be internal to the JDK, whose API alone is known",
            ));
        }
        self.miss()
    }

    fn miss<T>(&self) -> Lookup<T> {
        self.unread_jar().map_or(Lookup::Absent, Lookup::Unknown)
    }

    fn unread_jar(&self) -> Option<SmolStr> {
        self.unreadable_jars().first().map(|error| format_smolstr!("{} could not be read", error.path))
    }

    /// Adds a failure to the problems.
    fn noting<T>(&self, result: Result<T>) -> Result<T> {
        result.inspect_err(|error| drop(lock(&self.late_problems).insert(error.path.clone(), error.clone())))
    }
}

impl fmt::Debug for Classpath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Classpath").finish_non_exhaustive()
    }
}

/// Each value behind a lock is whole at all times, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
