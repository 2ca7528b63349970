//! The maps in which IdentityIQ looks up some keys and ignores the rest, which are the team's own.

mod call;
mod connector;
mod listed;
mod task;

use std::borrow::Borrow;
use std::collections::BTreeSet;

use deployment::artifact::key_or_name;
use deployment::facts::SETTINGS;
use deployment::ssb::has_token;
use syntax::Span;
use syntax::suggest::{is_misspelling_in_series, related, stem};
use syntax::xml::{Attribute, Element};

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Stage, Subject};

pub(super) const UNKNOWN_KEY: Check = Check::new("unknown-key", Stage::References).on(&[
    Hook::Artifact(connector::check),
    Hook::Artifact(task::check),
    Hook::Artifact(listed::check),
    Hook::Workflow(call::check),
]);
pub(super) const MISSING_KEY: Check = Check::new("missing-key", Stage::References);

/// How many of the absent keys a stray one is compared with. No real map needs more.
const MAX_NEEDED: usize = 16;

struct OpenMap<'a> {
    /// As a message names it.
    owner: &'a str,
    /// The element that has the map. What the vendor's files give to others of its name is known too.
    holder: Element<'a>,
    /// Where a key that is absent is reported.
    place: Span,
    /// Its `<entry>` or `<Arg>` elements.
    entries: &'a [Element<'a>],
    known: &'a BTreeSet<&'a str>,
    /// The known keys that it has to have, and that nothing else supplies.
    needed: &'a [&'a str],
}

impl OpenMap<'_> {
    /// `is_meant` tells a key that is not known here, and is no slip either.
    fn judge(&self, cx: &ArtifactContext<'_>, is_meant: impl Fn(&str) -> bool, out: &mut Findings<'_>) {
        let keys: Vec<_> = self.entries.iter().copied().filter_map(key_or_name).collect();
        let present: BTreeSet<_> = keys.iter().map(|key| key.value).collect();
        let mut absent: BTreeSet<_> =
            self.needed.iter().copied().filter(|it| !present.contains(it)).collect();
        for key in keys.iter().filter(|key| !self.known.contains(key.value) && !has_token(key.value)) {
            let slip = self.slip_for(cx, key.value, &present).filter(|_| !is_meant(key.value));
            let kin = || related(key.value, absent.iter().copied().take(MAX_NEEDED), 1).pop();
            let Some(meant) = slip.as_deref().or_else(kin) else { continue };
            absent.remove(meant);
            let message =
                format!("`{}` is no known key of {}, and `{meant}` is not set", key.value, self.owner);
            let finding = UNKNOWN_KEY.advisory(key.value_span, message);
            out.push(
                finding.about(Subject::Property(key.value.into())).with_nearest(key.value_span, [meant]),
            );
        }
        if present.iter().any(|key| has_token(key)) {
            return;
        }
        for key in absent {
            let finding = MISSING_KEY.advisory(self.place, format!("{} needs `{key}`", self.owner));
            out.push(finding.about(Subject::Property(key.into())).with_advice(format!("give it `{key}`")));
        }
    }

    /// The key that is not set, and that this one misspells or adds a word to.
    fn slip_for(&self, cx: &ArtifactContext<'_>, key: &str, present: &BTreeSet<&str>) -> Option<String> {
        let (objects, holder) = (cx.snapshot.objects(), self.holder.name());
        let engines = SETTINGS.engine_keys.get(holder);
        if engines.is_some_and(|it| it.contains(key)) {
            return None;
        }
        let vendors = objects.vendor_keys(holder);
        if vendors.contains(key) {
            return None;
        }
        // A step's arguments are also its scripts' variables, and any word may be added to those.
        let is_a_slip_for =
            |&other: &&str| (holder != "Step" || stem(key) != Some(other)) && !objects.vendor_quotes(key);
        let slip = slip_among(cx, key, self.known, present)
            .or_else(|| slip_among(cx, key, engines?, present))
            // These may belong to another connector or task, so a name that is in use anywhere is let pass.
            .or_else(|| slip_among(cx, key, &vendors, present).filter(is_a_slip_for));
        slip.map(str::to_owned)
    }
}

fn slip_among<'k>(
    cx: &ArtifactContext<'_>,
    key: &str,
    known: &'k BTreeSet<impl Borrow<str> + Ord>,
    present: &BTreeSet<&str>,
) -> Option<&'k str> {
    let is_unset = |it: &&str| !present.contains(it);
    let near = cx.references.budget.nearest(key, || known.iter().map(Borrow::borrow), usize::MAX);
    let misspelt = near.into_iter().find(is_unset).filter(|it| is_misspelling_in_series(key, it));
    misspelt.or_else(|| known.get(stem(key)?).map(Borrow::borrow).filter(is_unset))
}

/// The key and the value of an entry that writes out both.
fn literal(entry: Element<'_>) -> Option<(&str, Attribute<'_>)> {
    let value = entry.find_attribute("value").filter(|it| !it.value.is_empty() && !has_token(it.value))?;
    Some((key_or_name(entry)?.value, value))
}
