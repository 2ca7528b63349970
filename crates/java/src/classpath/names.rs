//! Lists of packages and classes, from directories alone. They take in every visibility, leave out
//! anonymous and local classes, and are sorted.

use files::parallel;
use smol_str::SmolStr;

use super::Classpath;
use super::jar::hash_of_last_part;
use super::packages::join_name;
use crate::{index, jdk};

pub(super) struct SimpleNames {
    by_jar: Vec<Vec<u32>>,
    /// The binary names of the JDK's classes and of Javadoc's.
    others: Vec<SmolStr>,
}

impl Classpath {
    /// Whether some source has a class directly in this package.
    pub fn has_package(&self, package: &str) -> bool {
        self.contents().packages.get(package).is_some()
    }

    /// Whether no source has this package, and the name is not a class's, as in `import Outer.*`.
    pub fn may_lack_package(&self, package: &str) -> bool {
        !self.has_package(package) && !self.resolve(package).is_found()
    }

    pub fn packages(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.contents().packages.names().collect();
        names.sort_unstable();
        names
    }

    /// The binary names of a package's classes, nested ones too.
    pub fn classes_in(&self, package: &str) -> Vec<SmolStr> {
        self.classes_where(package, |_| true)
    }

    fn classes_where(&self, package: &str, keep: impl Fn(&str) -> bool) -> Vec<SmolStr> {
        let Some(found) = self.contents().packages.get(package) else { return Vec::new() };
        let tables = [found.compiled(package, self.jars()), found.documented(package, self.javadocs())];
        let locals = tables.into_iter().flatten().flat_map(|slots| slots.keys());
        sorted(
            locals
                .filter(|local| keep(local) && !index::is_unnamed(local))
                .map(|local| join_name(package, local)),
        )
    }

    /// The binary names of all classes. The first call reads the directory of every jar.
    pub fn class_names(&self) -> &[SmolStr] {
        self.class_names.get_or_init(|| {
            let compiled =
                parallel::map(self.jars(), |jar| sorted(self.noting(jar.class_names()).unwrap_or_default()));
            sorted(compiled.into_iter().flatten().chain(self.names_outside_jars()))
        })
    }

    fn names_outside_jars(&self) -> impl Iterator<Item = SmolStr> {
        let documented =
            self.javadocs().iter().flat_map(|javadoc| self.noting(javadoc.class_names()).unwrap_or_default());
        let jdk = jdk::packages().flat_map(|(_, package)| package.classes());
        documented.chain(jdk.map(|class| SmolStr::new_static(class.name())))
    }

    /// The binary names of the classes with this simple name; `Entry` and `Map.Entry` both find
    /// `java.util.Map$Entry`. Only the jars that may have one are listed.
    pub fn classes_named(&self, simple_name: &str) -> Vec<SmolStr> {
        let tail = simple_name.replace('.', "$");
        let wanted = hash_of_last_part(tail.as_bytes());
        let SimpleNames { by_jar, others } = self.simple_names.get_or_init(|| SimpleNames {
            by_jar: parallel::map(self.jars(), |jar| {
                self.noting(jar.simple_name_hashes()).unwrap_or_default()
            }),
            others: self.names_outside_jars().collect(),
        });
        let holders = self.jars().iter().zip(by_jar).filter(|(_, hashes)| hashes.contains(&wanted));
        let compiled =
            holders.flat_map(|(jar, _)| self.noting(jar.class_names_with(wanted)).unwrap_or_default());
        let others = others.iter().filter(|name| ends_in(name, &tail)).cloned();
        sorted(compiled.filter(|name| ends_in(name, &tail)).chain(others))
    }

    /// As [`Self::classes_named`], within one package. It reads only the jars that have that package.
    pub fn classes_named_in(&self, package: &str, simple_name: &str) -> Vec<SmolStr> {
        let tail = simple_name.replace('.', "$");
        self.classes_where(package, |local| ends_in(local, &tail))
    }
}

/// Tests the separator first, which rules out nearly every name without comparing it.
fn ends_in(name: &str, tail: &str) -> bool {
    let Some(head) = name.len().checked_sub(tail.len()) else { return false };
    (head == 0 || matches!(name.as_bytes()[head - 1], b'.' | b'$')) && name.ends_with(tail)
}

fn sorted(names: impl IntoIterator<Item = SmolStr>) -> Vec<SmolStr> {
    let mut names: Vec<_> = names.into_iter().collect();
    // The stable sort merges the runs that are already in order.
    names.sort();
    names.dedup();
    names
}
