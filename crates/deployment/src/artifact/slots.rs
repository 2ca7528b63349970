//! The rules that an object names in its slots.

use smol_str::SmolStr;
use syntax::Span;
use syntax::xml::Element;

use super::key_of;
use crate::facts::{SLOTS, Slot};

/// The slot that a `<Reference>` stands in or that an `<entry>` is, with the rules that it names.
pub fn rules_in_slot(element: Element<'_>) -> Option<(Slot<'static>, Vec<(SmolStr, Span)>)> {
    if element.name() == "Reference" {
        let (wrapper, key) = (element.parent()?, key_of(element)?);
        let slot = SLOTS.of_element(wrapper.parent()?.name(), wrapper.name())?;
        return Some((slot, vec![(key.value.into(), key.value_span)]));
    }
    // The table is not even read for most documents.
    let key = element.attribute("key").filter(|key| key.contains("Rule"))?;
    let slot = element.ancestors().find_map(|owner| SLOTS.of_entry(owner.name(), key))?;
    let inline = element.find_attribute("value").map(|value| (SmolStr::from(value.value), value.value_span));
    let strings = element.descendants().filter(|it| it.name() == "String");
    let names = inline.into_iter().chain(strings.map(|it| (it.text().into(), it.content_span())));
    Some((slot, names.filter(|(name, _)| !name.trim().is_empty()).collect()))
}
