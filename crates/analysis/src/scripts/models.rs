//! Parses and types a document's scripts once, for all the targets and copies that leave a script the same.

use std::cell::RefCell;
use std::sync::Arc;

use beanshell::{Environment, Model};
use deployment::Snapshot;
use rustc_hash::FxHashMap;
use syntax::bsh::Script;

use super::parse;

/// A script in very many places, such as `true`, is compared with only so many of its earlier settings.
const MAX_SETTINGS: usize = 8;

/// For snapshots that have the same classes.
pub(crate) struct Models<'s> {
    pub snapshot: &'s Snapshot,
    by_text: RefCell<FxHashMap<Box<str>, Known<'s>>>,
}

struct Known<'s> {
    script: Arc<Script>,
    models: Vec<(Environment<'s>, Arc<Model<'s>>)>,
}

impl<'s> Models<'s> {
    pub fn new(snapshot: &'s Snapshot) -> Self {
        Self { snapshot, by_text: RefCell::default() }
    }

    pub fn parse(&self, source: &str) -> Arc<Script> {
        self.with(source, |known| known.script.clone())
    }

    pub fn infer(&self, source: &str, environment: Environment<'s>) -> Arc<Model<'s>> {
        self.with(source, |Known { script, models }| {
            if let Some((_, model)) = models.iter().find(|(earlier, _)| earlier.is_same_as(&environment)) {
                return model.clone();
            }
            let model = Arc::new(Model::infer(source, script, &environment));
            models.extend((models.len() < MAX_SETTINGS).then(|| (environment, model.clone())));
            model
        })
    }

    fn with<T>(&self, source: &str, use_it: impl FnOnce(&mut Known<'s>) -> T) -> T {
        let mut by_text = self.by_text.borrow_mut();
        if let Some(known) = by_text.get_mut(source) {
            return use_it(known);
        }
        use_it(
            by_text
                .entry(source.into())
                .or_insert(Known { script: Arc::new(parse(source)), models: Vec::new() }),
        )
    }
}
