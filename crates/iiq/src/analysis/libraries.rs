//! Rule libraries: each is parsed and typed once, however many scripts load it.

use std::sync::Arc;

use syntax::xml::Element;

use super::of_script::parse;
use crate::contracts::Invoker;
use crate::grounding::Snapshot;
use crate::infer::{Environment, Library, library_of};
use crate::positions::given;

/// None when the library cannot be read or does not parse.
pub(super) type Loaded = Option<Arc<Library>>;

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
