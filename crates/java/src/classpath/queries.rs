//! Questions about every class at once. The first one reads all jars, or their cached summaries.
//!
//! They cover the JDK's API, every copy of a class that several jars hold, and classes known only from
//! Javadoc. They leave out anonymous and local classes, and members that are not public.

use std::sync::atomic::Ordering;

use rustc_hash::FxHashSet;
use smol_str::{SmolStr, format_smolstr};

use super::summaries::JDK;
use super::{Classpath, lock};
use crate::index::{self, Listed, MemberKind, Summary};
use crate::{Class, Lookup, parallel};

/// The hash of a supertype's name, then the summary and line offset of a class that names it.
pub(super) type Edge = (u64, u32, u32);

/// What a query found, sorted by class name.
#[derive(Clone, Debug)]
pub struct Matches<T> {
    pub items: Vec<T>,
    /// Why there may be more: a jar or class could not be read.
    pub gap: Option<SmolStr>,
}

impl<T> Matches<T> {
    const NONE: Self = Self { items: Vec::new(), gap: None };

    /// `Found` when there is any; `Absent` only when nothing was left unread.
    pub fn into_lookup(self) -> Lookup<Vec<T>> {
        if self.items.is_empty() {
            self.gap.map_or(Lookup::Absent, Lookup::Unknown)
        } else {
            Lookup::Found(self.items)
        }
    }
}

impl Classpath {
    /// Does now all the work that would otherwise delay a first query.
    pub fn warm(&self) {
        self.class_names();
        self.edges();
        parallel::map(&self.summaries(), |summary| summary.warm());
    }

    pub fn direct_subtypes(&self, binary_name: &str) -> Matches<Listed<'_>> {
        if self.is_final(binary_name) {
            return Matches::NONE;
        }
        self.matches(self.children(&self.summaries(), binary_name).collect())
    }

    /// Every class and interface below this one, at any depth.
    pub fn subtypes(&self, binary_name: &str) -> Matches<Listed<'_>> {
        if self.is_final(binary_name) {
            return Matches::NONE;
        }
        self.matches(self.descendants([binary_name]))
    }

    /// The subtypes that declare a public member of this name or inherit one from anywhere.
    pub fn subtypes_with(&self, binary_name: &str, kind: MemberKind, name: &str) -> Matches<Listed<'_>> {
        if self.is_final(binary_name) {
            return Matches::NONE;
        }
        let mut found = self.classes_declaring(kind, name);
        if !found.items.is_empty() {
            let heirs = self.descendants(found.items.iter().map(|class| class.name));
            let holders: FxHashSet<_> = found.items.iter().chain(&heirs).map(|class| class.name).collect();
            found = self.subtypes(binary_name);
            found.items.retain(|class| holders.contains(class.name));
        }
        found
    }

    /// The classes that declare a public method or field of this name.
    pub fn classes_declaring(&self, kind: MemberKind, name: &str) -> Matches<Listed<'_>> {
        let word = kind.word(name);
        self.matches(self.summaries().into_iter().flat_map(|summary| summary.declaring(&word)).collect())
    }

    /// Whether any class at all declares a public method or field of this name.
    pub fn any_class_has(&self, kind: MemberKind, name: &str) -> Lookup<()> {
        let word = kind.word(name);
        let found = JDK.declares(&word)
            || self.index.documented.get().is_none() && self.nearby_class_has(kind, name, &word)
            || self.summaries().iter().any(|summary| summary.declares(&word));
        if found { Lookup::Found(()) } else { self.gap().map_or(Lookup::Absent, Lookup::Unknown) }
    }

    /// Each public method or field whose name holds the fragment in any ASCII letter case, with its class.
    pub fn search_members(&self, kind: MemberKind, fragment: &str) -> Matches<(Listed<'_>, &str)> {
        if fragment.is_empty() {
            return Matches::NONE;
        }
        let fragment = fragment.to_ascii_lowercase();
        let summaries = self.summaries().into_iter();
        let mut items: Vec<_> =
            summaries.flat_map(|summary| summary.members_containing(&fragment, kind)).collect();
        items.sort_by_key(|(class, member)| (class.name, *member));
        items.dedup_by_key(|(class, member)| (class.name, *member));
        Matches { items, gap: self.gap() }
    }

    /// A real name is mostly in a class or jar that is already in use, which spares the whole scan.
    fn nearby_class_has(&self, kind: MemberKind, name: &str, word: &str) -> bool {
        let declares = |class: &Class| {
            !index::is_unnamed(&class.name) && index::public_members(class, kind).any(|member| member == name)
        };
        if lock(&self.loaded).iter().any(|class| declares(class)) {
            return true;
        }
        let used = || self.jars().iter().filter(|jar| jar.used.load(Ordering::Relaxed));
        self.summarise(used());
        used().filter_map(|jar| jar.summary.get()).any(|summary| summary.declares(word))
    }

    fn descendants<'n>(&self, roots: impl IntoIterator<Item = &'n str>) -> Vec<Listed<'_>> {
        let summaries = self.summaries();
        let mut seen = FxHashSet::default();
        let mut found = Vec::new();
        for root in roots {
            found.extend(self.children(&summaries, root).filter(|child| seen.insert(child.name)));
        }
        let mut next = 0;
        while let Some(&Listed { name: parent, .. }) = found.get(next) {
            found.extend(self.children(&summaries, parent).filter(|child| seen.insert(child.name)));
            next += 1;
        }
        found
    }

    fn children<'c>(&'c self, summaries: &[&'c Summary], parent: &str) -> impl Iterator<Item = Listed<'c>> {
        let (edges, wanted) = (self.edges(), index::hash(parent.as_bytes()));
        let from_parent = edges[edges.partition_point(|edge| edge.0 < wanted)..]
            .iter()
            .take_while(move |edge| edge.0 == wanted);
        from_parent.filter_map(|&(_, summary, offset)| summaries[summary as usize].class_at(offset as usize))
    }

    fn edges(&self) -> &[Edge] {
        self.index.edges.get_or_init(|| {
            let numbered: Vec<_> = self.summaries().into_iter().zip(0..).collect();
            let per_summary = parallel::map(&numbered, |&(summary, number)| {
                let mut edges: Vec<Edge> = Vec::new();
                for (offset, class) in summary.classes() {
                    edges.extend(
                        class
                            .supertypes()
                            .map(|parent| (index::hash(parent.as_bytes()), number, offset as u32)),
                    );
                }
                edges
            });
            let mut edges = per_summary.concat();
            edges.sort_by_key(|edge| edge.0);
            edges
        })
    }

    /// Of two copies of a class, keeps the one that comes first.
    fn matches<'c>(&self, mut items: Vec<Listed<'c>>) -> Matches<Listed<'c>> {
        items.sort_by_key(|class| class.name);
        items.dedup_by_key(|class| class.name);
        Matches { items, gap: self.gap() }
    }

    fn gap(&self) -> Option<SmolStr> {
        let partial =
            || self.jars().iter().find(|jar| jar.summary.get().is_some_and(|summary| !summary.whole));
        match self.miss::<()>() {
            Lookup::Unknown(reason) => Some(reason),
            _ => partial().map(|jar| format_smolstr!("some classes of {} could not be read", jar.path)),
        }
    }
}
