//! What the steps and the scripts that name an email template pass to it.

use std::cell::LazyCell;

use beanshell::Ty;
use deployment::artifact::{NameInMarkup, mentions_in, names_in, object_around};
use deployment::facts::{NAMES, NameKind};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::xml::Element;

use super::Callers;
use super::inquiry::keys_of;
use super::values::{Values, argument_of};
use crate::references::References;
use crate::scripts::as_hint;
use crate::sites::{Anchor, Workflow};

const TEMPLATE: &str = "EmailTemplate";
const MAX_SENDERS: usize = 16;
const MAX_PLACES_IN_A_SENDER: usize = 16;

pub(crate) fn names_a_template(it: &NameInMarkup<'_>) -> bool {
    matches!(&it.name.kind, NameKind::Object(class) if class == TEMPLATE)
}

impl<'a> Callers<'a> {
    /// Those of the wanted names that some sender passes, each with a hint of its type. None when no step or
    /// script is seen to send it. `in_document` are the names in the template's own document.
    pub fn sent_to(
        &self,
        template: Element<'_>,
        in_document: &[NameInMarkup<'a>],
        wanted: &[&str],
    ) -> Option<FxHashMap<SmolStr, Ty>> {
        let mut senders =
            Senders { references: self.references, keys: keys_of(template), wanted, sent: None };
        if template.name() != TEMPLATE {
            return senders.sent;
        }
        let mut near: Vec<_> = senders.places_among(in_document).map(object_around).collect();
        near.extend(self.naming_in_document(TEMPLATE, &senders.keys));
        near.sort_by_key(|sender| sender.span());
        near.dedup();
        near.into_iter().take(MAX_SENDERS).for_each(|sender| senders.read(sender));
        for sender in self.references.naming(TEMPLATE, &senders.keys).into_iter().take(MAX_SENDERS) {
            self.references.read(sender, |sender| senders.read(sender));
        }
        senders.sent
    }
}

struct Senders<'a> {
    references: &'a References<'a>,
    /// The template's name and id.
    keys: Vec<&'a str>,
    wanted: &'a [&'a str],
    sent: Option<FxHashMap<SmolStr, Ty>>,
}

impl Senders<'_> {
    fn places_among<'t>(&self, names: &[NameInMarkup<'t>]) -> impl Iterator<Item = Element<'t>> {
        let naming =
            names.iter().filter(|it| names_a_template(it) && self.keys.contains(&it.name.text.as_str()));
        naming.map(|it| it.element)
    }

    fn read(&mut self, sender: Element<'_>) {
        let references: &References<'_> = self.references;
        let workflows =
            Vec::from_iter((sender.name() == "Workflow").then(|| Workflow::read_alone(references, sender)));
        let mut values = LazyCell::new(|| Values::new(references, &workflows));
        let scripts = mentions_in(sender)
            .into_iter()
            .filter(|it| it.class == TEMPLATE && self.keys.contains(&it.key.as_str()));
        let mut places: Vec<_> = scripts.map(|it| it.element).collect();
        places.extend(self.places_among(&names_in(&NAMES, sender)));
        places.dedup();
        for place in places.into_iter().take(MAX_PLACES_IN_A_SENDER) {
            if !workflows.is_empty() || place.name() == "Source" {
                self.sent.get_or_insert_default();
            }
            if let Some(workflow) = workflows.first() {
                self.take_from_step(workflow, place, &mut values);
            }
            if place.name() == "Source" {
                self.take_from_script(place, &mut values);
            }
        }
    }

    /// A step passes its arguments and all the variables. A variable that names the template may feed any step.
    fn take_from_step<'t>(
        &mut self,
        workflow: &Workflow<'t>,
        place: Element<'t>,
        values: &mut Values<'_, 't>,
    ) {
        let step = place.ancestors().find(|it| it.name() == "Step");
        for &name in self.wanted {
            let mut owners = step.into_iter().chain(step.unwrap_or(workflow.element).descendants());
            let passing = owners.find(|&owner| argument_of(owner, name).is_some());
            if passing.is_some() || workflow.variables.has(name) {
                self.take(name, &values.at(passing.unwrap_or(place), name));
            }
        }
    }

    /// The map may pass through any method on its way to `EmailOptions`, so every key counts.
    fn take_from_script<'t>(&mut self, source: Element<'t>, values: &mut Values<'_, 't>) {
        let Some(script) = values.script_at(Anchor::Source(source)) else { return };
        let (code, wanted) = (script.code(), self.wanted);
        for call in code.calls(&["put", "setVariable"]) {
            let &[key, value] = call.args else { continue };
            for name in code.constants(key).filter(|it| wanted.contains(&it.mapped.text.as_str())) {
                self.take(&name.mapped.text, script.model.type_of(value));
            }
        }
    }

    fn take(&mut self, name: &str, ty: &Ty) {
        let known = self.sent.get_or_insert_default().entry(name.into()).or_default();
        *known = as_hint(ty).joined(known);
    }
}
