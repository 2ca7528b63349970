//! What a script gets from beyond its own position: from the rest of its workflow, and from whoever names its
//! rule, form or workflow.
//!
//! None of it is worked out until a script has something unresolved. It can only settle a doubt: with several
//! callers, a script gets what any of them supplies, and every type is a hint.

mod caller;
mod inquiry;
mod run_rule;
mod senders;
mod values;
mod wants;

use std::cell::OnceCell;
use std::sync::Arc;

use deployment::artifact::{Artifact, CALLED_CLASSES, mentions_in, object_around};
use deployment::facts::traits_of;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::xml::Element;

use crate::references::{Found, References};
use crate::report::AnalysedScript;
use crate::scripts::Models;
use crate::sites::Workflow;
use inquiry::Inquiry;
use values::Values;
use wants::Wants;

/// The callers of one document's objects.
pub(crate) struct Callers<'a> {
    artifact: &'a Artifact<'a>,
    references: &'a References<'a>,
    /// By class and key, the indexes of the document's own objects that name it.
    in_document: OnceCell<FxHashMap<(&'static str, SmolStr), Vec<usize>>>,
}

impl<'a> Callers<'a> {
    pub fn new(artifact: &'a Artifact<'a>, references: &'a References<'a>) -> Self {
        Self { artifact, references, in_document: OnceCell::new() }
    }

    /// Models again each script that has something unresolved, with what can be learnt of it. The scripts come
    /// in document order, each with the element that holds it.
    pub fn complete<'m, 's: 'm>(
        &self,
        models: &Models<'s>,
        workflows: &[Workflow<'a>],
        scripts: impl Iterator<Item = (&'m mut AnalysedScript<'s>, Element<'a>)>,
    ) {
        let mut values = Values::new(self.references, workflows, Found::own(self.artifact.tree.root()));
        let mut wanting = Vec::new();
        for (script, place) in scripts {
            let wants = values.refine(models, script, place);
            if !wants.is_empty() {
                wanting.push((object_around(place), wants, script));
            }
        }
        for of_object in wanting.chunk_by_mut(|one, other| one.0 == other.0) {
            let object = of_object[0].0;
            let mut all = Wants::default();
            of_object.iter().for_each(|(_, wants, _)| all.add(wants));
            // A workflow's libraries are its own, whoever runs it.
            all.code &= object.name() != "Workflow";
            if all.is_empty() || !CALLED_CLASSES.contains(&object.name()) {
                continue;
            }
            let inquiry = Inquiry::about(self, object, all);
            let libraries = inquiry.libraries.iter().map(|key| self.references.library(key));
            let libraries: Vec<_> = libraries.map(|it| Some(Arc::new(it?.lent.borrowed()))).collect();
            let lacks_a_library = libraries.iter().any(Option::is_none);
            for (_, wants, script) in of_object {
                let position = &mut script.position;
                position.callers_are_known = inquiry.knows_every_caller() && !lacks_a_library;
                // A rule that stands in a slot of its type must work there, whoever else runs it.
                if position.is_closed && (inquiry.is_in_its_slot || !inquiry.has_a_caller) {
                    continue;
                }
                let mut has_changed = std::mem::take(&mut position.is_closed);
                for name in wants.names.keys() {
                    has_changed |= inquiry.supplied(name).is_some_and(|hint| position.learn(name, hint));
                }
                if wants.code && !libraries.is_empty() {
                    position.borrowed.extend(libraries.iter().flatten().cloned());
                    position.borrows_code |= lacks_a_library || inquiry.is_cut_short;
                    has_changed = true;
                }
                if has_changed {
                    // A rule that counts on a caller's variables may count on an unseen caller's imports.
                    position.borrows_code |=
                        position.has_no_type && !script.model.undefined_names().is_empty();
                    script.infer_again(models, self.references);
                }
            }
        }
    }

    /// Those of the names that some caller passes to a workflow.
    pub fn passed_to<'n>(&self, workflow: Element<'_>, names: &[&'n str]) -> Vec<&'n str> {
        if names.is_empty() {
            return Vec::new();
        }
        let inquiry = Inquiry::about(self, workflow, Wants::undefined(names));
        names.iter().copied().filter(|name| inquiry.supplied(name).is_some()).collect()
    }

    fn naming_in_document(&self, class: &'static str, keys: &[&str]) -> Vec<Found<'a>> {
        let objects = &self.artifact.objects;
        let index = self.in_document.get_or_init(|| {
            let mut index = FxHashMap::<_, Vec<_>>::default();
            for (at, object) in objects.iter().enumerate().filter(|(_, it)| !traits_of(it.class()).run_time) {
                for mention in mentions_in(object.element) {
                    index.entry((mention.class, mention.key)).or_default().push(at);
                }
            }
            index
        });
        let mut found: Vec<_> =
            keys.iter().filter_map(|&key| index.get(&(class, key.into()))).flatten().collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|&at| Found::own(objects[at].element)).collect()
    }
}
