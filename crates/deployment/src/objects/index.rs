//! The objects of one layer, by class and by name or id.

use std::hash::BuildHasher;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::contents::FileObjects;
use super::search::Search;
use crate::artifact::Writes;
use crate::definition::Definition;
use crate::ssb::{Sieve, could_become, has_token};

/// Which file, and which of its definitions.
pub(super) type Position = (u32, u32);

#[derive(Default)]
pub(super) struct ObjectIndex {
    /// Shared with the snapshots in which the file is the same.
    pub(super) files: Vec<Arc<FileObjects>>,
    /// What could not be read, and so may hide an object.
    pub(super) problems: Vec<files::Error>,
    /// The hash of each class and key with the position of its definition, sorted.
    keys: Vec<(u64, Position)>,
    /// Only a name that is not found needs these two.
    by_class: OnceLock<FxHashMap<SmolStr, Vec<Position>>>,
    with_tokens: OnceLock<(Vec<Position>, Sieve)>,
    pub(super) search: Search,
    /// Like `keys`, for what each definition names. This and the next are made once searching no longer pays.
    pub(super) mentions: OnceLock<Vec<(u64, Position)>>,
    pub(super) writes: OnceLock<Writes>,
    pub(super) held_classes: FxHashSet<SmolStr>,
}

impl ObjectIndex {
    pub(super) fn new(files: Vec<Arc<FileObjects>>, mut problems: Vec<files::Error>) -> Self {
        let mut keys = Vec::with_capacity(files.len());
        let mut held_classes = FxHashSet::default();
        for (position, definition) in positioned(&files) {
            keys.extend(definition.keys(None).map(|key| (hash(&definition.class, key), position)));
            if stands_for_its_class(definition) {
                held_classes.insert(definition.class.clone());
            }
        }
        keys.sort_unstable();
        keys.dedup();
        problems.extend(files.iter().filter_map(|file| file.problem.clone()));
        Self { files, problems, keys, held_classes, ..Self::default() }
    }

    /// In file order.
    pub(super) fn definitions(&self) -> impl Iterator<Item = &Definition> {
        self.files.iter().flat_map(|file| &file.definitions)
    }

    /// The definitions with this name or id in any letter case, in file order.
    pub(super) fn find(&self, class: &str, key: &str, target: Option<&str>) -> Vec<&Definition> {
        let wanted = folded(key);
        with_hash(&self.keys, hash_of_folded(class, &wanted))
            .map(|position| self.at(position))
            .filter(|found| {
                found.class == class && found.keys(target).any(|own| own == key || folded(own) == wanted)
            })
            .collect()
    }

    pub(super) fn of_class<'a>(&'a self, class: &str) -> impl Iterator<Item = &'a Definition> {
        let by_class = self.by_class.get_or_init(|| {
            let mut by_class = FxHashMap::<_, Vec<_>>::default();
            for (position, definition) in positioned(&self.files) {
                by_class.entry(definition.class.clone()).or_default().push(position);
            }
            by_class
        });
        by_class.get(class).into_iter().flatten().map(|&position| self.at(position))
    }

    /// A definition whose name has a token without a value, and could come out as `name`.
    pub(super) fn find_unsettled(
        &self,
        class: &str,
        name: &str,
        target: Option<&str>,
    ) -> Option<&Definition> {
        let (positions, sieve) = self.with_tokens.get_or_init(|| {
            let unsettled = positioned(&self.files)
                .flat_map(|(position, it)| unsettled_names(it, None).map(move |name| (position, name)));
            let (positions, names): (_, Vec<_>) = unsettled.unzip();
            (positions, Sieve::of_templates(names.into_iter()))
        });
        sieve.pass(name).map(|index| self.at(positions[index])).find(|definition| {
            definition.class == class
                && unsettled_names(definition, target).any(|outcome| could_become(outcome, name))
        })
    }

    pub(super) fn at(&self, (file, definition): Position) -> &Definition {
        &self.files[file as usize].definitions[definition as usize]
    }
}

fn positioned(files: &[Arc<FileObjects>]) -> impl Iterator<Item = (Position, &Definition)> {
    (0..).zip(files).flat_map(|(file, contents)| {
        (0..).zip(&contents.definitions).map(move |(index, definition)| ((file, index), definition))
    })
}

fn unsettled_names<'a>(definition: &'a Definition, target: Option<&'a str>) -> impl Iterator<Item = &'a str> {
    let unbuilt = definition.name.as_deref().filter(|_| definition.builds.is_empty());
    unbuilt.into_iter().chain(definition.built_names(target)).filter(|outcome| has_token(outcome))
}

/// Exports of configuration carry workgroups and the administrator, and still leave out all people.
fn stands_for_its_class(definition: &Definition) -> bool {
    let is_administrator = definition.class == "Identity" && definition.name.as_deref() == Some("spadmin");
    !(definition.merge || definition.workgroup || is_administrator)
}

fn folded(key: &str) -> String {
    if key.is_ascii() { key.to_ascii_lowercase() } else { key.chars().flat_map(char::to_lowercase).collect() }
}

/// `all` are sorted.
pub(super) fn with_hash<T: Copy>(all: &[(u64, T)], wanted: u64) -> impl Iterator<Item = T> {
    let from_there = all[all.partition_point(|it| it.0 < wanted)..].iter();
    from_there.take_while(move |it| it.0 == wanted).map(|it| it.1)
}

pub(super) fn hash(class: &str, key: &str) -> u64 {
    hash_of_folded(class, &folded(key))
}

fn hash_of_folded(class: &str, key: &str) -> u64 {
    FxBuildHasher.hash_one((class, key))
}
