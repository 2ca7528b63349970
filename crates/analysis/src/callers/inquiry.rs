//! Reads the objects that name a rule, form or workflow, and gathers what they supply.

use std::cell::LazyCell;

use beanshell::{Given, STRING, Ty};
use deployment::artifact::{CALLED_CLASSES, Mention, Purpose};
use deployment::facts::{POSITIONS, Slot};
use java::Type;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::xml::Element;

use super::caller::Caller;
use super::values::Values;
use super::wants::{Want, Wants};
use super::{Callers, run_rule};
use crate::references::Found;
use crate::scripts::{as_hint, given, given_at, hint_of};

/// A library may have hundreds of callers, and the first of them nearly always supply all that the rest do.
const MAX_CALLERS: usize = 32;
/// Fewer are read for a name that is defined, and lacks only its type.
const MAX_CALLERS_FOR_A_TYPE: usize = 3;
const MAX_MENTIONS_IN_A_CALLER: usize = 16;

pub(super) struct Inquiry<'a> {
    callers: &'a Callers<'a>,
    wants: Wants,
    /// What is asked about first. Its callers are asked about in turn.
    object: Element<'a>,
    supplied: FxHashMap<SmolStr, Ty>,
    /// The names or ids of the rules that callers load first.
    pub libraries: Vec<SmolStr>,
    /// Whether some object is seen to run it.
    pub has_a_caller: bool,
    pub is_in_its_slot: bool,
    /// Whether an object names it, and what that object passes could not be read.
    has_an_opaque_caller: bool,
    /// Whether there were too many callers to read.
    pub is_cut_short: bool,
    asked_about: FxHashSet<(&'static str, SmolStr)>,
    callers_read: usize,
}

impl<'a> Inquiry<'a> {
    pub fn about(callers: &'a Callers<'a>, object: Element<'a>, wants: Wants) -> Self {
        let mut inquiry = Self {
            callers,
            wants,
            object,
            supplied: FxHashMap::default(),
            libraries: Vec::new(),
            has_a_caller: false,
            is_in_its_slot: false,
            has_an_opaque_caller: false,
            is_cut_short: false,
            asked_about: FxHashSet::default(),
            callers_read: 0,
        };
        inquiry.ask_about(object);
        let keys = keys_of(object);
        inquiry.libraries.retain(|library| object.name() != "Rule" || !keys.contains(&library.as_str()));
        inquiry
    }

    pub fn supplied(&self, name: &str) -> Option<&Ty> {
        self.supplied.get(name)
    }

    pub fn knows_every_caller(&self) -> bool {
        self.has_a_caller && !self.has_an_opaque_caller && !self.is_cut_short
    }

    fn ask_about(&mut self, object: Element<'_>) {
        let (keys, references) = (keys_of(object), self.callers.references);
        let class = CALLED_CLASSES.into_iter().find(|&class| class == object.name());
        let Some((class, &key)) = class.zip(keys.first()) else { return };
        if !self.wants_more() || !self.asked_about.insert((class, key.into())) {
            return;
        }
        for caller in self.callers.naming_in_document(class, &keys) {
            if self.wants_more() {
                self.read(caller, class, &keys);
            }
        }
        for caller in references.naming(class, &keys) {
            if self.wants_more() && references.read(caller, |it| self.read(it, class, &keys)).is_none() {
                self.has_an_opaque_caller = true;
            }
        }
    }

    fn wants_more(&mut self) -> bool {
        let lacks = |(name, want): (&SmolStr, &Want)| match self.supplied.get(name) {
            None if *want == Want::Definition => true,
            hint => {
                hint.is_none_or(|it| it.candidates.is_empty()) && self.callers_read < MAX_CALLERS_FOR_A_TYPE
            }
        };
        let lacks_something = self.wants.code || self.wants.names.iter().any(lacks);
        self.is_cut_short |= lacks_something && self.callers_read >= MAX_CALLERS;
        lacks_something && !self.is_cut_short
    }

    fn read(&mut self, found: Found<'_>, class: &'static str, keys: &[&str]) {
        let (caller, object) = (Caller { references: self.callers.references, found }, found.element);
        // A rule that has its own name in a string is logging it.
        if object.name() == class && keys_of(object).first() == keys.first() {
            return;
        }
        let (mentions, has_more) = caller.mentions(class, keys, MAX_MENTIONS_IN_A_CALLER);
        if mentions.is_empty() {
            return;
        }
        self.callers_read += 1;
        self.has_an_opaque_caller |= has_more;
        let workflows = LazyCell::new(|| caller.workflows());
        let mut values = LazyCell::new(|| caller.values(&workflows));
        let mut hands_on_its_own = false;
        for Mention { element, purpose, .. } in mentions {
            let element = object.other(element);
            // The place whose variables and libraries the named object shares.
            let mut shared = None;
            match purpose {
                Purpose::InPlace => shared = Some(element),
                Purpose::LibraryOf(owner) => {
                    let owner = object.other(owner);
                    shared = Some(owner);
                    if owner.name() == "Rule" {
                        self.borrow(keys_of(owner).first().map(SmolStr::new));
                    }
                    owner.descendants().for_each(|step| self.take_arguments(step, &mut values));
                }
                Purpose::Slot(slot) => {
                    self.is_in_its_slot |= keys == keys_of(self.object)
                        && self.object.attribute("type").is_some_and(|it| slot.lists(it));
                    self.take_slot(slot, element);
                    shared = Some(element)
                        .filter(|it| it.ancestors().any(|it| matches!(it.name(), "Form" | "Template")));
                }
                Purpose::Task => {
                    POSITIONS.rule_of_a_task.inputs.iter().for_each(|it| self.take(&given_at(it)))
                }
                Purpose::SubprocessOf(step) => self.take_arguments(object.other(step), &mut values),
                Purpose::Launched => {
                    let entries = element.parent().into_iter().flat_map(Element::children);
                    for name in entries.filter_map(|entry| entry.attribute("key")) {
                        self.take(&Given::new(name, Ty::untyped()));
                    }
                }
                // A script builds a form for its workflow to show.
                Purpose::Literal if class == "Form" => shared = element.parent(),
                Purpose::Literal => {
                    let passed = run_rule::passed_by(caller, element, keys);
                    passed.iter().flat_map(|it| &it.arguments).for_each(|argument| self.take(argument));
                    self.has_an_opaque_caller |= passed.as_ref().is_none_or(|it| !it.is_complete);
                    if passed.is_none_or(|it| it.arguments.is_empty() && !it.is_complete) {
                        continue;
                    }
                }
                Purpose::Sent | Purpose::Unknown => {
                    self.has_an_opaque_caller = true;
                    continue;
                }
            }
            self.has_a_caller = true;
            if let Some(place) = shared {
                self.take_scope(place, &mut values);
                hands_on_its_own = true;
            }
        }
        if hands_on_its_own {
            self.ask_about(object);
        }
    }

    fn take_scope<'t>(&mut self, place: Element<'t>, values: &mut Values<'_, 't>) {
        let position = values.positions.at(place);
        for name in self.wanted() {
            if let Some(ty) = position.type_of(&name) {
                let ty = if ty.candidates.is_empty() { values.at(place, &name) } else { ty };
                self.take(&Given::new(&name, ty));
            }
        }
        self.borrow(position.borrowed.iter().map(|it| it.name.clone()).chain(position.libraries));
    }

    /// The workflow is read only when the step or approval passes something that is wanted.
    fn take_arguments<'c, 't: 'c>(
        &mut self,
        owner: Element<'t>,
        values: &mut LazyCell<Values<'c, 't>, impl FnOnce() -> Values<'c, 't>>,
    ) {
        if !matches!(owner.name(), "Step" | "Approval") {
            return;
        }
        let replicated = owner.child("Replicator").and_then(|replicator| replicator.attribute("arg"));
        replicated.into_iter().for_each(|name| self.take(&Given::new(name, Ty::untyped())));
        for name in self.wanted() {
            if values.argument_of(owner, &name).is_some() {
                self.take(&Given::new(&name, values.at(owner, &name)));
            }
        }
    }

    fn take_slot(&mut self, slot: Slot<'_>, element: Element<'_>) {
        let contracts = self.callers.references.snapshot.contracts();
        self.has_an_opaque_caller |= slot.rule_types.is_empty();
        for contract in slot.rule_types.iter().filter_map(|it| contracts.get(it)) {
            contract.injected().for_each(|input| self.take(&given(input)));
            self.has_an_opaque_caller |= contract.has_configured_inputs || !contract.doc_covered;
        }
        let extra = POSITIONS.slots.get(slot.name).into_iter().flat_map(|facts| &facts.inputs);
        extra.for_each(|input| self.take(&given_at(input)));
        // A collector passes each field that it parses out of a log.
        let source = element.ancestors().find(|it| it.name() == "ActivityDataSource");
        let fields = source.into_iter().flat_map(Element::descendants).filter(|it| it.name() == "LogField");
        for name in fields.filter_map(|field| field.attribute("name")) {
            self.take(&Given::new(name, hint_of(Type::class(STRING))));
        }
    }

    fn wanted(&self) -> Vec<SmolStr> {
        let is_untyped = |name: &&SmolStr| self.supplied.get(*name).is_none_or(|it| it.candidates.is_empty());
        self.wants.names.keys().filter(is_untyped).cloned().collect()
    }

    fn take(&mut self, given: &Given) {
        if self.wants.names.contains_key(&given.name) {
            let known = self.supplied.entry(given.name.clone()).or_default();
            *known = as_hint(&given.ty).joined(known);
        }
    }

    fn borrow(&mut self, libraries: impl IntoIterator<Item = SmolStr>) {
        for library in libraries {
            if self.wants.code && !self.libraries.contains(&library) {
                self.libraries.push(library);
            }
        }
    }
}

/// Its name, then its id.
pub(super) fn keys_of(object: Element<'_>) -> Vec<&str> {
    ["name", "id"].into_iter().filter_map(|key| object.attribute(key)).filter(|key| !key.is_empty()).collect()
}
