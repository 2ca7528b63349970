//! A type of application, as its template describes it.

use std::collections::BTreeMap;

use smol_str::SmolStr;
use syntax::xml::{self, Element};

use super::{Application, Model, descendants_named, text};
use crate::artifact::{entries_of, listed_maps};

#[derive(Clone, Debug, PartialEq)]
pub struct Connector {
    /// The `type` of its applications.
    pub ty: SmolStr,
    pub template: Application,
    /// Each key that the template or its form has, with the values to choose from where there is a choice.
    /// Those of endpoints and other listed maps stand among the rest.
    pub settings: BTreeMap<SmolStr, Vec<SmolStr>>,
}

impl Connector {
    /// Those of the templates in an element.
    pub(crate) fn all_in(holder: Element<'_>) -> Vec<Self> {
        descendants_named(holder, Application::CLASS).filter_map(Self::read).collect()
    }

    fn read(template: Element<'_>) -> Option<Self> {
        let ty = text(template, "type")?;
        let form = template.child("Settings").map(Element::text).unwrap_or_default();
        let mut settings = xml::parse(form.trim()).map(|form| fields_of(form.root())).unwrap_or_default();
        let listed = entries_of(template).flat_map(listed_maps).flat_map(Element::children);
        for entry in entries_of(template).chain(listed) {
            let Some(key) = text(entry, "key") else { continue };
            let choices = settings.entry(key).or_default();
            let default = text(entry, "value").filter(|it| !choices.is_empty() && !choices.contains(it));
            choices.extend(default);
        }
        Some(Self { ty, template: Application::read(template), settings })
    }
}

/// A form repeats a field for each mode that shows it, and one free field leaves the key free.
fn fields_of(form: Element<'_>) -> BTreeMap<SmolStr, Vec<SmolStr>> {
    let mut fields = BTreeMap::<_, Vec<SmolStr>>::new();
    for field in descendants_named(form, "Field") {
        let Some(name) = text(field, "name") else { continue };
        let options = field.child("AllowedValues").into_iter().flat_map(Element::children);
        let mut choices: Vec<_> = options.filter_map(|option| text(option, "value")).collect();
        match fields.get_mut(&name) {
            Some(earlier) if earlier.is_empty() || choices.is_empty() => earlier.clear(),
            Some(earlier) => {
                choices.retain(|it| !earlier.contains(it));
                earlier.extend(choices);
            }
            None => drop(fields.insert(name, choices)),
        }
    }
    fields
}
