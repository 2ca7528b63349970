//! Where XML holds a Velocity template or a cron expression.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashSet;
use serde::Deserialize;
use smol_str::SmolStr;
use syntax::source_map::Mapped;
use syntax::xml::Element;

use super::names::Path;

pub static TEXTS: LazyLock<TextTable> = LazyLock::new(|| table!("texts"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextTable {
    /// What IdentityIQ gives every template.
    pub tools: Tools,
    /// What its own senders pass to some templates, whatever their `Signature` says.
    pub undeclared: Vec<SmolStr>,
    places: Vec<Place>,
    /// The elements at which some place ends.
    #[serde(skip)]
    holders: OnceLock<FxHashSet<SmolStr>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tools {
    pub name: SmolStr,
    /// Each returns a string.
    pub methods: Vec<SmolStr>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    kind: TextKind,
    /// A path without an attribute means the element's own text.
    at: Vec<Path>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextKind {
    /// A part of a message. One that holds `$(` is filled in without Velocity.
    Message,
    /// A template that gives a filter string, from the `FilterParameters` beside it.
    Filter,
    /// A value that some connector or class reads. Only a directive in it shows that it is a template.
    Setting,
    Schedule,
}

impl TextTable {
    /// `object` gives the top-level object that holds the element.
    pub fn at<'t>(&self, element: Element<'t>, object: impl Fn() -> Element<'t>) -> Vec<(TextKind, Mapped)> {
        let mut found = Vec::new();
        let paths = || self.places.iter().flat_map(|place| &place.at);
        let holders = self.holders.get_or_init(|| paths().flat_map(Path::elements).cloned().collect());
        for Place { kind, at } in
            holders.contains(element.name()).then_some(&self.places).into_iter().flatten()
        {
            for path in at.iter().filter(|path| path.elements().any(|name| name == element.name())) {
                let attribute = path.attribute.as_ref().map(|name| element.find_attribute(name));
                let is_there = match attribute {
                    Some(attribute) => attribute.is_some_and(|it| kind.may_be(it.value)),
                    None => kind.may_be(&element.text()),
                };
                if is_there && path.ends_at(element, object()) {
                    let text =
                        attribute.flatten().map_or_else(|| element.mapped_text(), |it| it.mapped_value());
                    found.push((*kind, text));
                }
            }
        }
        found
    }
}

impl TextKind {
    fn may_be(self, text: &str) -> bool {
        let starts_a_directive = |rest: &str| {
            let arguments = ["if", "foreach", "set"].into_iter().find_map(|name| rest.strip_prefix(name));
            arguments.is_some_and(|arguments| arguments.trim_start_matches(' ').starts_with('('))
        };
        match self {
            Self::Message | Self::Filter => text.contains(['$', '#']),
            Self::Setting => text.split('#').skip(1).any(starts_a_directive),
            Self::Schedule => !text.trim().is_empty(),
        }
    }
}
