//! One build environment: its tokens, and its ignore and include files.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::hash::{Hash, Hasher};

use files::{Folder, Watch};
use syntax::properties;

use super::pattern::matches;
use super::tokens::is_marked;

const TOKENS: &str = ".target.properties";
const SECRET_TOKENS: &str = ".target.secret.properties";
const IGNORES: &str = ".ignorefiles.properties";
const INCLUDES: &str = ".includefiles.properties";
pub(super) const TOKEN_FILES: &[&str] = &[TOKENS, SECRET_TOKENS];
pub(super) const ALL_FILES: &[&str] =
    &[TOKENS, SECRET_TOKENS, IGNORES, INCLUDES, ".iiq.properties", ".build.properties"];

/// Token values may be secrets: they leave this type only inside substituted text.
pub struct Target {
    name: String,
    /// By the token as it stands in the XML, `%%` included.
    pub(super) values: BTreeMap<String, String>,
    /// The keys that do not have the shape `%%NAME%%`, and so must each be searched for.
    pub(super) unmarked_keys: Vec<String>,
    ignored: Vec<String>,
    included: Vec<String>,
    problems: Vec<files::Error>,
}

/// The targets that have a file in `root` with one of the endings, by name.
pub(super) fn names(root: &Folder, watch: &Watch, endings: &[&str]) -> Vec<String> {
    let files = watch.files_in(root).unwrap_or_default();
    let names =
        files.iter().filter_map(|file| endings.iter().find_map(|ending| file.name().strip_suffix(ending)));
    let names: BTreeSet<_> = names.filter(|name| !name.starts_with('.')).collect();
    names.into_iter().map(str::to_owned).collect()
}

impl Target {
    pub(super) fn load(root: &Folder, name: String, watch: &Watch) -> Self {
        let mut problems = Vec::new();
        let [tokens, secrets, ignores, includes] = [TOKENS, SECRET_TOKENS, IGNORES, INCLUDES].map(|ending| {
            super::properties::read_text(&watch.file(root.file(&format!("{name}{ending}"))).file)
                .unwrap_or_else(|error| {
                    problems.extend(Some(error).filter(|error| !error.is_missing()));
                    String::new()
                })
        });
        // The secret file is applied second, so it reaches only the tokens that the first one leaves.
        let in_rising_priority = properties::parse(&secrets).into_iter().chain(properties::parse(&tokens));
        let values: BTreeMap<_, _> = in_rising_priority
            .filter(|token| !token.key.is_empty())
            .map(|token| (token.key, token.value))
            .collect();
        let unmarked_keys = values.keys().filter(|key| !is_marked(key)).cloned().collect();
        Self {
            name,
            values,
            unmarked_keys,
            ignored: patterns(&ignores),
            included: patterns(&includes),
            problems,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each token that has a value, as it stands in the XML.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    /// Its files that exist and could not be read. While there is one, a missing token proves nothing.
    pub fn problems(&self) -> &[files::Error] {
        &self.problems
    }

    pub(super) fn ignores(&self, path: &str) -> bool {
        self.ignored.iter().any(|pattern| matches(pattern, path))
    }

    pub(super) fn includes(&self, path: &str) -> bool {
        self.included.iter().any(|pattern| matches(pattern, path))
    }
}

/// Ant takes each line whole, blanks included. A comment is to it a pattern that matches nothing.
fn patterns(text: &str) -> Vec<String> {
    text.split(['\r', '\n'])
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(str::to_owned)
        .collect()
}

/// Covers what decides the full build.
impl Hash for Target {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.name, &self.values, &self.ignored).hash(hasher);
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Target")
            .field("name", &self.name)
            .field("tokens", &self.values.keys())
            .finish_non_exhaustive()
    }
}
