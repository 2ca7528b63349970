//! The maps whose keys the install's config does not list: those of triggers, manifests, approvals and more.

use std::collections::BTreeSet;

use deployment::artifact::{Role, key_or_name, settings_of};
use deployment::facts::{KnownMap, SETTINGS};
use smol_str::SmolStr;
use syntax::xml::Element;

use super::OpenMap;
use crate::checks::Findings;
use crate::context::ArtifactContext;

pub(super) fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for object in cx.artifact.objects.iter().filter(|it| it.role == Role::Whole) {
        for map in &SETTINGS.maps {
            let holders: Vec<_> = map.at.iter().flat_map(|path| path.ends_in(object.element)).collect();
            if !holders.is_empty() {
                check_all(cx, map, &holders, out);
            }
        }
    }
}

fn check_all(cx: &ArtifactContext<'_>, map: &KnownMap, holders: &[Element<'_>], out: &mut Findings<'_>) {
    let mut known: BTreeSet<_> = map.keys.iter().map(SmolStr::as_str).collect();
    known.extend(map.constants.values(cx.snapshot.classpath()));
    for &holder in holders {
        let entries: Vec<_> = settings_of(holder).collect();
        let mut keys = entries.iter().copied().filter_map(key_or_name);
        let is_met = keys.any(|key| map.needs.iter().any(|it| it == key.value));
        let needed = map.needs.first().filter(|_| !is_met).map(SmolStr::as_str);
        let (owner, place) = (map.owner.as_str(), holder.name_span());
        OpenMap { owner, holder, place, entries: &entries, known: &known, needed: needed.as_slice() }.judge(
            cx,
            |_| false,
            out,
        );
    }
}
