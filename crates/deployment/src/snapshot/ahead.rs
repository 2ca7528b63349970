//! Loads on other threads what a run is about to need, so that a short one does not wait for each source in turn.

use std::sync::Arc;

use files::{File, parallel};

use super::Snapshot;
use crate::definition::Layer;
use crate::facts;

/// Enough to guess what a file needs.
const HEAD_BYTES: usize = 32 << 10;

impl Snapshot {
    /// `first` is the first file that will be checked.
    pub fn load_ahead(self: &Arc<Self>, first: Option<File>) {
        let (classes, objects) = (self.clone(), self.clone());
        parallel::in_background(move || {
            let _ = classes.classpath_completeness();
            let head = first.and_then(|file| file.read_prefix(HEAD_BYTES).ok()).unwrap_or_default();
            let head = String::from_utf8_lossy(&head);
            classes.load_imports_in(&head);
            classes.storage_limit("Rule", "name");
            if head.contains("Filter.") {
                classes.stored_class("Identity");
            }
            syntax::secrets::mask("");
        });
        parallel::in_background(move || {
            objects.dtd();
            facts::load();
            objects.contracts();
            for layer in [Layer::Project, Layer::Stock, Layer::OtherVendor] {
                objects.objects().problems(layer).for_each(drop);
            }
        });
    }

    /// From the last, since the analysis starts at the first. A wrong guess costs only a lookup.
    fn load_imports_in(&self, text: &str) {
        let classpath = self.classpath();
        for rest in text.rsplit("import ") {
            let class = rest.split_once(';').and_then(|(name, _)| classpath.class(name).found());
            class.into_iter().for_each(|class| _ = classpath.ancestors(class));
        }
    }
}
