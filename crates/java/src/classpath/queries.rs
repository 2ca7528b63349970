//! Questions about every class at once. The first one reads all jars, or their cached summaries.
//!
//! They cover the JDK's API, every copy of a class that several jars hold, and classes known only from
//! Javadoc. They leave out anonymous and local classes, and members that are not public.

use std::sync::atomic::Ordering;

use files::parallel;
use smol_str::SmolStr;

use super::scope::Scope;
use super::summaries::{JDK, Summaries};
use super::{Classpath, lock};
use crate::index::{self, Listed, MemberKind};
use crate::{Class, Lookup};

/// What a query found, sorted by class name.
#[derive(Clone, Debug)]
pub struct Matches<T> {
    pub items: Vec<T>,
    /// Why there may be more: a jar or class could not be read.
    pub gap: Option<SmolStr>,
}

impl<T> Matches<T> {
    pub(super) const NONE: Self = Self { items: Vec::new(), gap: None };
}

impl Classpath {
    /// Does now all the work that would otherwise delay a first query.
    pub fn warm(&self) {
        self.summaries(Scope::Application).edges();
        self.class_names();
        let summaries = self.summaries(Scope::Everything);
        summaries.edges();
        parallel::map(&summaries.each, |summary| summary.warm());
    }

    /// Whether any class at all declares a public method or field of this name.
    pub fn any_class_has(&self, kind: MemberKind, name: &str) -> Lookup<()> {
        let word = kind.word(name);
        if JDK.declares(&word) || !self.is_summarised(Scope::Everything) && self.nearby_class_has(kind, name)
        {
            return Lookup::Found(());
        }
        let summaries = self.summaries(Scope::Everything);
        if summaries.declare(&word) {
            Lookup::Found(())
        } else {
            summaries.gap.clone().map_or(Lookup::Absent, Lookup::Unknown)
        }
    }

    /// Each public method or field whose name holds the fragment in any ASCII letter case, with its class.
    pub fn search_members(&self, kind: MemberKind, fragment: &str) -> Matches<(Listed<'_>, &str)> {
        if fragment.is_empty() {
            return Matches::NONE;
        }
        let (summaries, fragment) = (self.summaries(Scope::Everything), fragment.to_ascii_lowercase());
        let mut items: Vec<_> =
            summaries.each.iter().flat_map(|summary| summary.members_containing(&fragment, kind)).collect();
        items.sort_by_key(|(class, member)| (class.name, *member));
        items.dedup_by_key(|(class, member)| (class.name, *member));
        Matches { items, gap: summaries.gap.clone() }
    }

    /// A real name is mostly in a class or jar that is already in use, which spares the whole scan.
    fn nearby_class_has(&self, kind: MemberKind, name: &str) -> bool {
        let declares = |class: &Class| {
            !index::is_unnamed(&class.name) && index::public_members(class, kind).any(|member| member == name)
        };
        if lock(&self.loaded).iter().any(|class| declares(class)) {
            return true;
        }
        let used: Vec<_> = self.jars().iter().filter(|jar| jar.used.load(Ordering::Relaxed)).collect();
        self.summarise(&used);
        let word = kind.word(name);
        used.iter().filter_map(|jar| jar.summary.get()).any(|summary| summary.declares(&word))
    }
}

impl Summaries {
    pub(super) fn declare(&self, word: &str) -> bool {
        self.each.iter().any(|summary| summary.declares(word))
    }

    /// Of two copies of a class, keeps the one that comes first.
    pub(super) fn matches<'c>(&self, mut items: Vec<Listed<'c>>) -> Matches<Listed<'c>> {
        items.sort_by_key(|class| class.name);
        items.dedup_by_key(|class| class.name);
        Matches { items, gap: self.gap.clone() }
    }
}
