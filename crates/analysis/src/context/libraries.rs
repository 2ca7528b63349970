//! The libraries that a script loads, and those that they would need in turn.

use std::sync::Arc;

use super::ScriptContext;
use crate::references::RuleLibrary;

impl ScriptContext<'_> {
    pub fn loaded_libraries(&self) -> Vec<Arc<RuleLibrary>> {
        self.position.libraries_of(self.script).filter_map(|key| self.references.library(key)).collect()
    }

    /// What the loaded libraries reference themselves, which IdentityIQ does not load. None for a script that
    /// is a library, since whoever loads it decides what else is loaded.
    pub fn unloaded_libraries(&self) -> Vec<Arc<RuleLibrary>> {
        let loaded = if self.position.is_library { Vec::new() } else { self.loaded_libraries() };
        let needs = loaded.iter().flat_map(|library| &library.needs);
        let unloaded =
            needs.filter(|&key| self.position.libraries_of(self.script).all(|loaded| loaded != key));
        unloaded.filter_map(|key| self.references.library(key)).collect()
    }
}
