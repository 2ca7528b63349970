//! The elements, attributes and values that the DTD allows at the cursor.

use syntax::xml::{Spot, Surroundings};

use super::{Completion, Completions};
use crate::reading::Reading;
use crate::symbol::Shape;

pub(super) fn at(reading: &Reading<'_>, offset: u32) -> Option<Completions> {
    if reading.script_at(offset).is_some() {
        return None;
    }
    let Surroundings { open, spot, typed } = Surroundings::after(&reading.document.text[..offset as usize]);
    let markup = |name: &str| Completion::new(name, Shape::Element);
    let dtd = reading.analyzer.dtd();
    let items = match spot {
        Spot::EndTagName => vec![markup(open.last()?)],
        Spot::ElementName => match open.last() {
            Some(parent) => dtd?.element(parent)?.children().into_iter().map(markup).collect(),
            None => {
                dtd?.element("sailpoint")?.children().into_iter().chain(["sailpoint"]).map(markup).collect()
            }
        },
        Spot::AttributeName { element, given } => {
            let mut left: Vec<_> = dtd?.element(element)?.attributes().iter().collect();
            left.retain(|it| !given.contains(&it.name.as_str()));
            left.sort_by_key(|it| !it.is_required());
            left.into_iter().map(|it| markup(&it.name)).collect()
        }
        Spot::Value { element: "Rule", attribute: "type" } => {
            let of_dtd = reading.analyzer.dtd_rule_types();
            let contracts = reading.analyzer.contracts();
            let types: Vec<&str> = of_dtd.map_or_else(
                || contracts.rule_types().collect(),
                |all| all.iter().map(AsRef::as_ref).collect(),
            );
            let item = |name: &str| Completion {
                documentation: contracts.get(name).map(|it| it.purpose.clone()),
                ..Completion::new(name, Shape::Value)
            };
            types.into_iter().map(item).collect()
        }
        Spot::Value { element, attribute } => {
            let values = dtd?.element(element)?.attribute(attribute)?.values();
            values.iter().map(|value| Completion::new(value.as_str(), Shape::Value)).collect()
        }
        Spot::Content | Spot::Other => return None,
    };
    Some(Completions::after(typed.len(), offset, items))
}
