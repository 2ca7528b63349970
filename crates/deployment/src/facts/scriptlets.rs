//! The attributes whose values are scriptlets.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use syntax::xml::Element;

/// How a scriptlet's text comes to a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Evaluation {
    #[default]
    String,
    Script,
    Ref,
    Rule,
    Call,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Holder {
    #[serde(default)]
    within: Vec<Vec<String>>,
    attributes: FxHashMap<String, ScriptletAttribute>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptletAttribute {
    #[serde(default)]
    default: Evaluation,
    replaced_by: Option<String>,
}

/// None when the element holds no scriptlets where it stands.
pub(crate) fn scriptlet_holder(element: Element<'_>) -> Option<&'static Holder> {
    static HOLDERS: LazyLock<FxHashMap<String, Holder>> = LazyLock::new(|| table!("scriptlets"));
    let is_within = |names: &Vec<String>| {
        element.ancestors().any(|around| names.iter().any(|name| name == around.name()))
    };
    HOLDERS.get(element.name()).filter(|holder| holder.within.iter().all(is_within))
}

/// Whether a script element takes the place of the attribute.
pub(crate) fn is_replaced_by_a_script(element: Element<'_>, attribute: &str) -> bool {
    let holder = scriptlet_holder(element).filter(|holder| holder.attributes.contains_key(attribute));
    holder.is_some_and(|holder| holder.default_of(element, attribute).is_none())
}

impl Holder {
    /// How a value with no prefix is read. None when the attribute is no scriptlet, or a script element
    /// takes its place.
    pub(crate) fn default_of(&self, element: Element<'_>, attribute: &str) -> Option<Evaluation> {
        let row = self.attributes.get(attribute).or_else(|| self.attributes.get("*"))?;
        row.replaced_by.as_ref().is_none_or(|name| element.child(name).is_none()).then_some(row.default)
    }
}
