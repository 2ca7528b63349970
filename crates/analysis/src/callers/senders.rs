//! What the steps and the scripts that name an email template pass to it.

use std::cell::LazyCell;

use beanshell::Ty;
use deployment::artifact::TEMPLATE;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::xml::Element;

use super::Callers;
use super::caller::Caller;
use super::inquiry::keys_of;
use super::values::Values;
use crate::references::{Found, References};
use crate::report::AnalysedScript;
use crate::scripts::as_hint;
use crate::sites::Workflow;

const MAX_SENDERS: usize = 16;
const MAX_PLACES_IN_A_SENDER: usize = 16;

impl<'a> Callers<'a> {
    /// Those of the wanted names that some sender passes, each with a hint of its type. None when no step or
    /// script is seen to send it.
    pub fn sent_to(&self, template: Element<'_>, wanted: &[&str]) -> Option<FxHashMap<SmolStr, Ty>> {
        let mut senders =
            Senders { references: self.references, keys: keys_of(template), wanted, sent: None };
        if template.name() != TEMPLATE {
            return senders.sent;
        }
        let near = self.naming_in_document(TEMPLATE, &senders.keys);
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
    fn read(&mut self, found: Found<'_>) {
        let sender = Caller { references: self.references, found };
        let workflows = sender.workflows();
        let mut values = LazyCell::new(|| sender.values(&workflows));
        let (mut mentions, _) = sender.mentions(TEMPLATE, &self.keys, MAX_PLACES_IN_A_SENDER);
        mentions.dedup_by_key(|it| it.element);
        for place in mentions.iter().map(|it| found.element.other(it.element)) {
            if !workflows.is_empty() || place.name() == "Source" {
                self.sent.get_or_insert_default();
            }
            if let Some(workflow) = workflows.first() {
                self.take_from_step(workflow, place, &mut values);
            }
            if place.name() == "Source" {
                self.take_from_script(sender, place);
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
            let passing = owners.find(|&owner| values.argument_of(owner, name).is_some());
            if passing.is_some() || workflow.variables.has(name) {
                self.take(name, &values.at(passing.unwrap_or(place), name));
            }
        }
    }

    fn take_from_script<'t>(&mut self, sender: Caller<'_, 't>, source: Element<'t>) {
        let Some(Entries(entries)) = &*sender.of_script(source, |_| true, Entries::of) else { return };
        for &name in self.wanted {
            entries.get(name).into_iter().for_each(|hint| self.take(name, hint));
        }
    }

    fn take(&mut self, name: &str, ty: &Ty) {
        let known = self.sent.get_or_insert_default().entry(name.into()).or_default();
        *known = as_hint(ty).joined(known);
    }
}

/// What one script puts in maps, by key. A map may pass through any method on its way to `EmailOptions`, so every
/// one counts.
struct Entries(FxHashMap<SmolStr, Ty>);

impl Entries {
    fn of(script: &AnalysedScript<'_>) -> Self {
        let (code, mut entries) = (script.code(), FxHashMap::<_, Ty>::default());
        for call in code.calls(&["put", "setVariable"]) {
            let &[key, value] = call.args else { continue };
            for name in code.constants(key) {
                let known = entries.entry(name.mapped.text.as_str().into()).or_default();
                *known = as_hint(script.model.type_of(value)).joined(known);
            }
        }
        Self(entries)
    }
}
