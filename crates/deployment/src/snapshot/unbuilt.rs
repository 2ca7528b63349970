//! The team's Java sources that were edited after their bytecode was built. Either may be the one that runs.

use std::path::Path;

use files::{File, Folder, parallel};
use java::{Class, Method, Origin};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::Snapshot;
use super::java_source::{JavaSource, last_name};
use crate::install::Group;

/// A class of the team's whose source is newer than its bytecode, and whose next build may give `owner` the
/// member. With no owner, the member may be in any class.
pub fn newer_source<'s>(snapshot: &'s Snapshot, owner: Option<&Class>, member: &str) -> Option<&'s str> {
    let unbuilt = snapshot.unbuilt_sources.get_or_init(|| UnbuiltSources::of(snapshot));
    let ancestors = owner.iter().flat_map(|&it| snapshot.classpath().ancestors(it).classes());
    let inherited = ancestors.filter_map(|it| unbuilt.by_class.get(it.name.split('$').next()?));
    let may_add_it = |&&index: &&usize| {
        let supertypes = &unbuilt.sources[index].1;
        owner.is_none_or(|owner| supertypes.contains(last_name(&owner.name)))
    };
    let having = unbuilt.by_word.get(member).into_iter().flatten().find(may_add_it);
    inherited.chain(having).chain(&unbuilt.unreadable).min().map(|&index| unbuilt.sources[index].0.as_str())
}

/// The team's Java sources that are newer than their bytecode. The maps hold places in `sources`.
#[derive(Default)]
pub(super) struct UnbuiltSources {
    /// Each class, with the simple names of what the types in its file extend or implement.
    sources: Vec<(SmolStr, FxHashSet<SmolStr>)>,
    by_class: FxHashMap<SmolStr, usize>,
    by_word: FxHashMap<SmolStr, Vec<usize>>,
    /// The first that cannot be read.
    unreadable: Option<usize>,
}

impl UnbuiltSources {
    fn of(snapshot: &Snapshot) -> Self {
        let all: Vec<_> = snapshot.projects().iter().flat_map(|project| project.source_files()).collect();
        let read = |&(class, file): &(&str, &File)| {
            let source = || text_of(file).map(|text| JavaSource::new(&text));
            is_newer_than_bytecode(snapshot, class, file).then(|| (SmolStr::from(class), source()))
        };
        let mut unbuilt = Self::default();
        for (index, (class, source)) in parallel::map_in_runs(&all, read).into_iter().flatten().enumerate() {
            unbuilt.by_class.entry(class.clone()).or_insert(index);
            unbuilt.sources.push((class, source.iter().flat_map(JavaSource::supertypes).collect()));
            match source {
                Some(source) => {
                    for word in FxHashSet::from_iter(source.words()) {
                        unbuilt.by_word.entry(word.into()).or_default().push(index);
                    }
                }
                None => _ = unbuilt.unreadable.get_or_insert(index),
            }
        }
        unbuilt
    }
}

/// The source of a team's class that has been edited since its bytecode was built.
pub struct EditedSource(Option<JavaSource>);

impl EditedSource {
    pub fn of(snapshot: &Snapshot, class: &Class) -> Option<Self> {
        Group::of(class)?;
        let name = class.name.split('$').next()?;
        let source = snapshot.projects().iter().find_map(|project| project.source_file(name))?;
        is_newer_than_bytecode(snapshot, name, source)
            .then(|| Self(text_of(source).map(|text| JavaSource::new(&text))))
    }

    pub fn mentions(&self, member: &str) -> bool {
        self.0.as_ref().is_some_and(|source| source.has_word(member))
    }

    pub fn declares(&self, class: &Class, method: &Method) -> bool {
        self.0.as_ref().is_some_and(|source| source.declares(class, method))
    }
}

fn text_of(source: &File) -> Option<String> {
    Some(String::from_utf8_lossy(&source.read().ok()?).into_owned())
}

fn is_newer_than_bytecode(snapshot: &Snapshot, name: &str, source: &File) -> bool {
    let built = || {
        let Origin::Bytecode { jar, .. } = &snapshot.classpath().class(name).found()?.origin else {
            return None;
        };
        // What lies in an archive is no newer than the archive.
        let holder = Path::new(jar.split("!/").next()?);
        let in_folder = || Folder::on_disk(holder).file(&format!("{}.class", name.replace('.', "/")));
        if holder.is_dir() { in_folder() } else { File::on_disk(holder) }.stamp().ok()
    };
    let times = source.stamp().ok().zip(built());
    source.unsaved_text().is_some() || times.is_none_or(|(source, built)| source.version > built.version)
}
