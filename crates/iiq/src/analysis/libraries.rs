//! Rule libraries: each is parsed and typed once, however many scripts load it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use syntax::xml::Element;

use super::of_script::parse;
use crate::contracts::Invoker;
use crate::grounding::Snapshot;
use crate::infer::{Environment, Library, library_of};
use crate::positions::given;

/// None when the library cannot be read or does not parse.
pub(super) type Loaded = Option<Arc<Library>>;

#[derive(Default)]
pub(crate) struct LibraryCache {
    by_place: Mutex<FxHashMap<String, Arc<OnceLock<Loaded>>>>,
}

impl LibraryCache {
    /// Threads that want the same library wait for one load. Loading never starts parallel work, so
    /// a waiting thread cannot be holding up the loader.
    pub(super) fn get_or_load(&self, place: String, load: impl FnOnce() -> Loaded) -> Loaded {
        let slot =
            self.by_place.lock().unwrap_or_else(PoisonError::into_inner).entry(place).or_default().clone();
        slot.get_or_init(load).clone()
    }
}

/// A library's own references are not followed, as IdentityIQ does not follow them.
pub(super) fn load(snapshot: &Snapshot, name: &str, rule: Element<'_>) -> Loaded {
    let source = rule.child("Source").map(Element::text).unwrap_or_default();
    let script = parse(&source);
    let environment = Environment {
        classpath: snapshot.classpath(),
        classpath_is_complete: snapshot.classpath_completeness().is_ok(),
        inputs: Invoker::Connector.default_inputs().iter().map(given).collect(),
        inputs_are_complete: false,
        libraries: Vec::new(),
        lacks_a_library: false,
    };
    script.errors.is_empty().then(|| Arc::new(library_of(name, &source, &script, &environment)))
}
