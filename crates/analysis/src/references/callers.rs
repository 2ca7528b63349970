//! Other objects as callers: which of them name an object, and what a rule hands back to them.

use std::ptr;
use std::sync::Arc;

use beanshell::{Code, Model};
use deployment::Definition;
use syntax::xml::Element;

use super::{Found, References};
use crate::scripts::{Outcome, open_environment, parse, universal_inputs};

impl<'a> References<'a> {
    /// The objects outside the document that may name this one, by any of its keys.
    pub fn naming(&self, class: &str, keys: &[&str]) -> Vec<&'a Definition> {
        let naming = |target| self.snapshot.objects().built_for(target).naming(class, keys);
        let mut found = naming(self.cohort.target());
        let places = |all: &[&Definition]| all.iter().map(|&it| ptr::from_ref(it)).collect::<Vec<_>>();
        self.cohort.retain(|other| places(&naming(Some(other))) == places(&found));
        found.retain(|it| it.name.as_ref().is_none_or(|name| self.in_bundle(&it.class, name).is_none()));
        found
    }

    /// Hands over the object that a key resolves to. None when it cannot be found or read.
    pub fn with_object<T>(&self, class: &str, key: &str, use_it: impl FnOnce(Found<'_>) -> T) -> Option<T> {
        match self.in_bundle(class, key) {
            Some(object) => Some(use_it(Found::own(object))),
            None => self.read(self.objects_named(class, key).get(class, key)?, use_it),
        }
    }

    /// What a rule returns and sets, as far as its own text shows.
    pub fn outcome_of(&self, key: &str) -> Arc<Outcome> {
        self.derive(&self.derived.outcomes, "Rule", key, |rule, _| {
            let source = rule.child("Source").map(Element::text).unwrap_or_default();
            let script = parse(&source);
            let environment = open_environment(self.snapshot, universal_inputs(), Vec::new());
            let model = Model::infer(&source, &script, &environment);
            Arc::new(Outcome::of(&Code::new(&source, &script, &model), &model))
        })
    }
}
