//! The hierarchy read downward. See `queries` for which classes count.

use files::parallel;
use rustc_hash::{FxHashMap, FxHashSet};

use super::scope::Scope;
use super::summaries::Summaries;
use super::{Classpath, Matches};
use crate::index::{self, Listed, MemberKind};

/// The hash of a supertype's name, then the summary and line offset of a class that names it.
pub(super) type Edge = (u64, u32, u32);

impl Classpath {
    /// Every class and interface below this one, at any depth.
    pub fn subtypes(&self, binary_name: &str) -> Matches<Listed<'_>> {
        self.below(binary_name, |summaries| summaries.descendants([binary_name]))
    }

    /// The subtypes that declare a public member of this name or inherit one from anywhere.
    pub fn subtypes_with(&self, binary_name: &str, kind: MemberKind, name: &str) -> Matches<Listed<'_>> {
        self.below(binary_name, |summaries| {
            if self.scope_below(binary_name) == Scope::Everything && !summaries.declare(&kind.word(name)) {
                return Vec::new();
            }
            let mut holders = summaries.descendants([binary_name]);
            let subtypes: FxHashSet<_> = holders.iter().map(|class| class.name).collect();
            let has_it = |parent| {
                let mut ancestors =
                    self.ancestry_of(parent).found().into_iter().flat_map(|found| found.classes());
                ancestors.any(|class| index::public_members(class, kind).any(|member| member == name))
            };
            let mut outsiders = FxHashMap::default();
            holders.retain(|class| {
                let mut other_parents = class.supertypes().filter(|parent| !subtypes.contains(parent));
                class.members(kind).any(|member| member == name)
                    || other_parents.any(|parent| *outsiders.entry(parent).or_insert_with(|| has_it(parent)))
            });
            holders.extend(summaries.descendants(holders.iter().map(|class| class.name)));
            holders
        })
    }

    /// A final class needs no scan.
    fn below<'c>(
        &'c self,
        binary_name: &str,
        find: impl FnOnce(&'c Summaries) -> Vec<Listed<'c>>,
    ) -> Matches<Listed<'c>> {
        if self.is_final(binary_name) {
            return Matches::NONE;
        }
        let summaries = self.summaries(self.scope_below(binary_name));
        summaries.matches(find(summaries))
    }
}

impl Summaries {
    fn descendants<'c, 'n>(&'c self, roots: impl IntoIterator<Item = &'n str>) -> Vec<Listed<'c>> {
        let mut seen = FxHashSet::default();
        let mut found = Vec::new();
        for root in roots {
            found.extend(self.children(root).filter(|child| seen.insert(child.name)));
        }
        let mut next = 0;
        while let Some(&Listed { name: parent, .. }) = found.get(next) {
            found.extend(self.children(parent).filter(|child| seen.insert(child.name)));
            next += 1;
        }
        found
    }

    fn children<'c>(&'c self, parent: &str) -> impl Iterator<Item = Listed<'c>> + use<'c> {
        let (edges, wanted) = (self.edges(), index::hash(parent.as_bytes()));
        let from_parent = edges[edges.partition_point(|edge| edge.0 < wanted)..]
            .iter()
            .take_while(move |edge| edge.0 == wanted);
        from_parent
            .filter_map(move |&(_, summary, offset)| self.each[summary as usize].class_at(offset as usize))
    }

    pub(super) fn edges(&self) -> &[Edge] {
        self.edges.get_or_init(|| {
            let numbered: Vec<_> = self.each.iter().zip(0..).collect();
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
}
