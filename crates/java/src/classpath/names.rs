//! Lists of packages and classes, from directories alone. They take in every visibility, leave out
//! anonymous and local classes, and are sorted.

use files::parallel;
use memchr::memmem::Finder;
use smol_str::SmolStr;

use super::Classpath;
use super::jar::hash_of_last_part;
use super::packages::join_name;
use crate::{index, jdk, simple_name_of};

pub(super) struct SimpleNames {
    by_jar: Vec<Vec<u32>>,
    /// The binary names of the JDK's classes and of Javadoc's.
    others: Vec<SmolStr>,
}

/// All of [`Classpath::class_names`] as one text to search: in lower case, with `.` for `$`, a line each.
pub(super) struct FoldedNames {
    text: Vec<u8>,
    line_ends: Vec<usize>,
}

fn folded(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().map(|byte| if byte == b'$' { b'.' } else { byte.to_ascii_lowercase() })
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

    /// The binary names that hold `part` in any letter case, with `.` and `$` alike. A part with neither is sought
    /// in the simple name alone.
    pub fn classes_holding(&self, part: &str) -> Vec<&str> {
        let names = self.class_names();
        let FoldedNames { text, line_ends } = self.folded_names.get_or_init(|| {
            let mut text = Vec::new();
            let add = |name: &SmolStr| {
                text.extend(folded(name).chain([b'\n']));
                text.len() - 1
            };
            FoldedNames { line_ends: names.iter().map(add).collect(), text }
        });
        let part: Vec<u8> = folded(part).collect();
        let (finder, is_qualified) = (Finder::new(&part), part.contains(&b'.'));
        let (mut found, mut from) = (Vec::new(), 0);
        while let Some(at) = text.get(from..).and_then(|rest| finder.find(rest)).map(|at| from + at) {
            let index = line_ends.partition_point(|&end| end < at);
            let Some((name, &end)) = names.get(index).zip(line_ends.get(index)) else { break };
            let searched = if is_qualified { name } else { simple_name_of(name) };
            found.extend(finder.find(&text[end - searched.len()..end]).map(|_| name.as_str()));
            from = end + 1;
        }
        found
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
