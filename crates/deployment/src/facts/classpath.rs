//! Where the classes that scripts use come from.

use std::sync::LazyLock;

use serde::Deserialize;

pub static CLASSPATH: LazyLock<ClasspathFacts> = LazyLock::new(|| table!("classpath"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClasspathFacts {
    /// Where nearly every class that scripts import comes from.
    pub everyday_packages: Vec<String>,
    /// Where a script most likely means a class to come from, likeliest first.
    pub(crate) likeliest_prefixes: Vec<String>,
    /// Prefixes of classes that one install has and another of the same version lacks.
    pub shipped_separately: Vec<String>,
    /// Methods that can return an object whose class is not on the classpath.
    pub loaders: Vec<String>,
    supplied_elsewhere: Vec<Supplier>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Supplier {
    by: String,
    packages: Vec<String>,
}

impl ClasspathFacts {
    /// Who gives production this class though `WEB-INF` lacks it.
    pub(crate) fn supplier_of(&self, class: &str) -> Option<&str> {
        let holds_it =
            |package: &String| class.strip_prefix(package).is_some_and(|rest| rest.starts_with('.'));
        self.supplied_elsewhere.iter().find(|it| it.packages.iter().any(holds_it)).map(|it| it.by.as_str())
    }
}
