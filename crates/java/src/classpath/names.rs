//! Lists of packages and classes, from directories alone. They take in every visibility, leave out
//! anonymous and local classes, and are sorted.

use smol_str::{SmolStr, format_smolstr};

use super::Classpath;
use crate::{index, jdk, parallel};

impl Classpath {
    /// Whether some source has a class directly in this package.
    pub fn has_package(&self, package: &str) -> bool {
        self.contents().packages.contains_key(package)
    }

    pub fn packages(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.contents().packages.keys().map(SmolStr::as_str).collect();
        names.sort_unstable();
        names
    }

    /// The binary names of a package's classes, nested ones too.
    pub fn classes_in(&self, package: &str) -> Vec<SmolStr> {
        let Some(found) = self.contents().packages.get(package) else { return Vec::new() };
        let tables = [found.compiled(package, self.jars()), found.documented(package, self.javadocs())];
        let locals = tables.into_iter().flatten().flat_map(|slots| slots.keys());
        let dot = if package.is_empty() { "" } else { "." };
        sorted(
            locals
                .filter(|local| !index::is_unnamed(local))
                .map(|local| format_smolstr!("{package}{dot}{local}")),
        )
    }

    /// The binary names of all classes. The first call reads the directory of every jar.
    pub fn class_names(&self) -> &[SmolStr] {
        self.class_names.get_or_init(|| {
            let compiled =
                parallel::map(self.jars(), |jar| sorted(self.noting(jar.class_names()).unwrap_or_default()));
            let documented =
                self.javadocs().iter().map(|javadoc| self.noting(javadoc.class_names()).unwrap_or_default());
            let jdk = jdk::packages().flat_map(|(_, package)| package.classes());
            let jdk = jdk.map(|class| SmolStr::new_static(class.name()));
            sorted(compiled.into_iter().chain(documented).flatten().chain(jdk))
        })
    }

    /// The binary names of the classes with this simple name; `Entry` and `Map.Entry` both find
    /// `java.util.Map$Entry`.
    pub fn classes_named(&self, simple_name: &str) -> Vec<&str> {
        let tail = simple_name.replace('.', "$");
        let is_named = |name: &&str| {
            name.strip_suffix(&tail).is_some_and(|head| head.is_empty() || head.ends_with(['.', '$']))
        };
        self.class_names().iter().map(SmolStr::as_str).filter(is_named).collect()
    }
}

fn sorted(names: impl IntoIterator<Item = SmolStr>) -> Vec<SmolStr> {
    let mut names: Vec<_> = names.into_iter().collect();
    // The stable sort merges the runs that are already in order.
    names.sort();
    names.dedup();
    names
}
