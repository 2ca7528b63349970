//! One build environment: its tokens, its switches, and its ignore and include files.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use files::{Folder, Watch};
use syntax::properties;
use syntax::suggest::Lexicon;

use super::pattern::Patterns;
use super::properties::{PropertiesText, read_optional};
use super::recipe::{Recipe, Replacer};
use super::switches::{SwitchedOff, switched_off};
use super::tokens::{Flaw, is_marked};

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
    /// In the order in which they are applied: the secret file reaches only the tokens that the first one leaves.
    pub(super) token_files: [TokenFile; 2],
    pub(super) replacer: Replacer,
    /// The keys that do not have the shape `%%NAME%%`, and so must each be searched for.
    pub(super) unmarked_keys: Vec<String>,
    pub(super) switched_off: Vec<SwitchedOff>,
    ignored: Patterns,
    included: Patterns,
    token_names: OnceLock<Lexicon>,
    problems: Vec<files::Error>,
}

/// Each key is a token as it stands in the XML, `%%` included.
#[derive(Default, Hash)]
pub(super) struct TokenFile {
    pub(super) values: BTreeMap<String, String>,
    /// The keys of which Ant does not read what the author meant.
    pub(super) flaws: BTreeMap<String, Flaw>,
}

impl TokenFile {
    fn of(text: &PropertiesText, replacer: Replacer) -> Self {
        let values_in = |text| -> BTreeMap<_, _> {
            let tokens = properties::parse(text).into_iter().filter(|token| !token.key.is_empty());
            tokens.map(|token| (token.key, token.value)).collect()
        };
        if replacer == Replacer::Unknown || text.as_meant == text.for_ant {
            return Self { values: values_in(&text.as_meant), ..Self::default() };
        }
        let (mut file, mut as_read) = (Self::default(), values_in(&text.for_ant));
        for (key, meant) in values_in(&text.as_meant) {
            let Some(read) = as_read.remove(&key) else {
                file.flaws.insert(key, Flaw::MisreadKey);
                continue;
            };
            // A machine whose own encoding has one byte to a character writes the bytes back as they were.
            let is_certain = replacer == Replacer::AntInUtf8;
            if read != meant {
                file.flaws.insert(key.clone(), Flaw::Garbled { is_certain });
            }
            file.values.insert(key, if is_certain { read } else { meant });
        }
        file
    }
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
    pub(super) fn load(root: &Folder, name: String, all: &[String], recipe: &Recipe, watch: &Watch) -> Self {
        let mut problems = Vec::new();
        let [tokens, secrets, ignores, includes] = [TOKENS, SECRET_TOKENS, IGNORES, INCLUDES].map(|ending| {
            read_optional(root, &format!("{name}{ending}"), watch, &mut problems).unwrap_or_default()
        });
        let token_files = [tokens, secrets].map(|text| TokenFile::of(&text, recipe.replacer));
        let keys = token_files.iter().flat_map(|file| file.values.keys());
        Self {
            unmarked_keys: keys.filter(|key| !is_marked(key)).cloned().collect(),
            token_files,
            replacer: recipe.replacer,
            switched_off: switched_off(&recipe.switches, root, Some(&name), all, watch, &mut problems),
            token_names: OnceLock::new(),
            ignored: Patterns::of(&ignores.as_meant),
            included: Patterns::of(&includes.as_meant),
            name,
            problems,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each token that has a value, as it stands in the XML.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.token_files.iter().flat_map(|file| file.values.keys()).map(String::as_str)
    }

    /// Those that are worth comparing with a token that has no value.
    pub fn tokens_around(&self, name: &str) -> Vec<&str> {
        self.token_names.get_or_init(|| self.tokens().collect()).around(name)
    }

    /// Its files that exist and could not be read. While there is one, a missing token proves nothing.
    pub fn problems(&self) -> &[files::Error] {
        &self.problems
    }

    pub(super) fn ignores(&self, path: &str) -> bool {
        self.ignored.any_matches(path)
    }

    pub(super) fn includes(&self, path: &str) -> bool {
        self.included.any_matches(path)
    }
}

/// Covers what decides the full build.
impl Hash for Target {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.name, &self.token_files, self.replacer, &self.switched_off, &self.ignored.lines).hash(hasher);
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Target")
            .field("name", &self.name)
            .field("tokens", &self.tokens().collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}
