//! The objects of one layer, by class and by name or id.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use files::{WatchedFile, parallel};
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};
use smol_str::SmolStr;

use super::contents::Contents;
use super::definition::{Definition, Layer};
use crate::ssb::{could_become, has_token};

#[derive(Default)]
pub(super) struct Index {
    pub(super) definitions: Vec<Definition>,
    /// What could not be read, and so may hide an object.
    pub(super) problems: Vec<files::Error>,
    /// The hash of each class and key with the position of its definition, sorted.
    keys: Vec<(u64, u32)>,
    /// Positions of definitions. Only a name that is not found needs these.
    by_class: OnceLock<FxHashMap<SmolStr, Vec<usize>>>,
    with_tokens: OnceLock<Vec<usize>>,
    pub(super) held_classes: FxHashSet<SmolStr>,
}

impl Index {
    pub(super) fn new(files: Vec<Contents>, mut problems: Vec<files::Error>) -> Self {
        let mut definitions = Vec::with_capacity(files.iter().map(|file| file.definitions.len()).sum());
        for file in files {
            definitions.extend(file.definitions);
            problems.extend(file.problem);
        }
        let mut keys = Vec::with_capacity(definitions.len());
        let mut held_classes = FxHashSet::default();
        for (position, definition) in (0..).zip(&definitions) {
            keys.extend(definition.keys().map(|key| (hash(&definition.class, key), position)));
            if stands_for_its_class(definition) {
                held_classes.insert(definition.class.clone());
            }
        }
        keys.sort_unstable();
        keys.dedup();
        Self { definitions, problems, keys, held_classes, ..Self::default() }
    }

    /// The definitions with this name or id in any letter case, in file order.
    pub(super) fn find(&self, class: &str, key: &str) -> Vec<&Definition> {
        let wanted = hash(class, key);
        let same_hash = self.keys[self.keys.partition_point(|&(hash, _)| hash < wanted)..].iter();
        same_hash
            .take_while(|&&(hash, _)| hash == wanted)
            .map(|&(_, position)| &self.definitions[position as usize])
            .filter(|found| found.class == class && found.keys().any(|own| folded(own).eq(folded(key))))
            .collect()
    }

    pub(super) fn of_class<'a>(&'a self, class: &str) -> impl Iterator<Item = &'a Definition> {
        let by_class = self.by_class.get_or_init(|| {
            let mut by_class = FxHashMap::<_, Vec<_>>::default();
            for (position, definition) in self.definitions.iter().enumerate() {
                by_class.entry(definition.class.clone()).or_default().push(position);
            }
            by_class
        });
        by_class.get(class).into_iter().flatten().map(|&position| &self.definitions[position])
    }

    /// A definition whose name has a token without a value, and could come out as `name`.
    pub(super) fn find_unsettled(&self, class: &str, name: &str) -> Option<&Definition> {
        let with_tokens = self.with_tokens.get_or_init(|| {
            let positions = 0..self.definitions.len();
            positions.filter(|&at| unsettled_names(&self.definitions[at]).next().is_some()).collect()
        });
        with_tokens.iter().map(|&position| &self.definitions[position]).find(|definition| {
            definition.class == class
                && unsettled_names(definition).any(|outcome| could_become(outcome, name))
        })
    }
}

fn unsettled_names(definition: &Definition) -> impl Iterator<Item = &str> {
    let outcomes = if definition.target_names.is_empty() {
        definition.name.as_slice()
    } else {
        &definition.target_names
    };
    outcomes.iter().map(|outcome| outcome.as_str()).filter(|outcome| has_token(outcome))
}

/// The contents of each file, in the same order.
pub(super) fn scan_all(files: &[Arc<WatchedFile>], layer: Layer) -> Vec<Contents> {
    // Each thread takes a run of files, which keeps the threads out of each other's folders.
    let batches: Vec<_> = files.chunks((files.len() / 64).max(4)).collect();
    let scan = |batch: &&[_]| batch.iter().map(|file| Contents::of(file, layer)).collect::<Vec<_>>();
    parallel::map(&batches, scan).into_iter().flatten().collect()
}

/// Exports of configuration carry workgroups and the administrator, and still leave out all people.
fn stands_for_its_class(definition: &Definition) -> bool {
    let is_administrator = definition.class == "Identity" && definition.name.as_deref() == Some("spadmin");
    !(definition.merge || definition.workgroup || is_administrator)
}

fn folded(key: &str) -> impl Iterator<Item = char> {
    key.chars().flat_map(char::to_lowercase)
}

fn hash(class: &str, key: &str) -> u64 {
    let mut hasher = FxHasher::default();
    class.hash(&mut hasher);
    folded(key).for_each(|c| c.hash(&mut hasher));
    hasher.finish()
}
