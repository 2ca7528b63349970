//! Deciding a miss that only the whole classpath can decide. This is the one costly step of inference.

use java::{Class, MemberKind, Type};
use rustc_hash::FxHashSet;

use super::classes::Classes;
use super::contents::{COLLECTION, MAP};
use super::members::Query;
use super::resolution::{Doubt, Resolution};
use super::ty::{Candidate, Certainty, Ty};

pub(super) enum Search<'s> {
    /// Whatever the object is, it has the member.
    All(Resolution<'s>),
    Doubtful(Doubt),
    None,
}

impl<'s> Classes<'s> {
    /// Looks for the member in every subtype of what the receiver is declared as.
    pub(super) fn in_subtypes(self, receiver: &Ty, query: Query<'_>) -> Search<'s> {
        let open = receiver.candidates.iter().filter(|candidate| candidate.certainty != Certainty::Exact);
        let declared: Vec<&Class> =
            open.filter_map(|candidate| self.find(candidate.ty.class_name()?)).collect();
        let own_kind = if matches!(query, Query::Call(..)) { MemberKind::Method } else { MemberKind::Field };
        let accessors = query.accessors();
        let spellings = accessors
            .iter()
            .map(|name| (MemberKind::Method, name.as_str()))
            .chain([(own_kind, query.name())]);

        let (mut having, mut found, mut doubt) = (Vec::new(), None, None);
        for (class, (kind, name)) in
            declared.iter().flat_map(|class| spellings.clone().map(move |it| (class, it)))
        {
            let named = self.classpath.subtypes_with(&class.name, kind, name);
            doubt = doubt.or(named.gap.map(Doubt::Unread));
            for subtype in named.items {
                let ty = Type::class(subtype.name);
                match self.on_candidate(&Candidate::new(ty, Certainty::Exact), query).0 {
                    Resolution::Missed(miss) => doubt = doubt.or(miss.doubt),
                    resolution => {
                        found = found.or(Some(resolution));
                        having.push(subtype);
                    }
                }
            }
        }
        let Some(found) = found else { return doubt.map_or(Search::None, Search::Doubtful) };
        if let ([only], 1, None) = (&declared[..], receiver.candidates.len(), &doubt)
            && self.cover_every_instance(only, &having)
        {
            return Search::All(found);
        }
        having.sort_by_key(|class| (!class.modifiers().is_public(), class.name.len()));
        Search::Doubtful(Doubt::SomeSubtypes(having.iter().map(|class| class.name.into()).collect()))
    }

    /// Whether the classpath certainly has no public member of this name.
    pub(super) fn lacks_any(self, kind: MemberKind, name: &str) -> bool {
        self.classpath.any_class_has(kind, name).is_absent()
    }

    /// Proxies and the JDK's hidden classes are on no list, and take on further interfaces. None of them is a
    /// collection or a map on the side, unless it is one of a document's.
    pub(super) fn share_no_subtype(self, held: &Class, wanted: &Class) -> bool {
        let is_container =
            |class: &Class| [COLLECTION, MAP].iter().any(|it| self.is_subtype(&class.name, it) == Some(true));
        let is_plain = |class: &Class| class.releases.is_none() || class.name.starts_with("java.");
        if !(is_plain(held) && is_plain(wanted) && (!wanted.is_interface() || is_container(wanted)))
            || held.is_interface() && !is_container(held) && held.releases.is_some()
        {
            return false;
        }
        let (of_held, of_wanted) =
            (self.classpath.subtypes(&held.name), self.classpath.subtypes(&wanted.name));
        let names: FxHashSet<&str> = of_held.items.iter().map(|class| class.name).collect();
        of_held.gap.is_none()
            && of_wanted.gap.is_none()
            && !of_wanted.items.iter().any(|it| names.contains(it.name))
    }

    /// Whether some subtype has a method of this name in a Java release.
    pub fn subtype_has_method_in(self, class: &str, name: &str, release: u8) -> bool {
        let has_it = |class: &Class| {
            class
                .methods
                .iter()
                .any(|it| it.name == name && it.releases.is_none_or(|range| range.contains(release)))
        };
        let named = self.classpath.subtypes_with(class, MemberKind::Method, name).items;
        named.iter().filter_map(|subtype| self.find(subtype.name)).any(has_it)
    }

    /// The JDK's own implementations are mostly hidden, so its types are never covered.
    fn cover_every_instance(self, declared: &Class, having: &[java::Listed<'_>]) -> bool {
        let names: FxHashSet<&str> = having.iter().map(|class| class.name).collect();
        let all = self.classpath.subtypes(&declared.name).items;
        (declared.is_interface() || declared.modifiers.is_abstract())
            && declared.releases.is_none()
            && having.iter().any(java::Listed::is_concrete)
            && all.iter().all(|subtype| !subtype.is_concrete() || names.contains(subtype.name))
    }
}
