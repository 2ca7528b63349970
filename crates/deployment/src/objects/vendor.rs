//! The vendor's config: what `init.xml` imports, and apart from it, everything else.

use std::sync::{Arc, OnceLock};

use files::{File, Folder, Watch, WatchedFile, is_xml, parallel, walk};
use rustc_hash::FxHashSet;

use super::contents::FileObjects;
use super::definition::Layer;
use super::index::ObjectIndex;

/// What the SSB adds to `WEB-INF/config`. It is the customer's, of who knows what age.
const CUSTOM_FOLDER: &str = "custom";
const CUSTOM_INIT: &str = "sp.init-custom.xml";

pub(crate) struct Vendor {
    config: Folder,
    /// With the display paths of its files.
    stock: OnceLock<(ObjectIndex, FxHashSet<String>)>,
    other: OnceLock<ObjectIndex>,
    rules: OnceLock<ObjectIndex>,
    pub(crate) watch: Watch,
}

impl Vendor {
    pub(crate) fn new(config: Folder) -> Self {
        Self {
            config,
            stock: OnceLock::new(),
            other: OnceLock::new(),
            rules: OnceLock::new(),
            watch: Watch::default(),
        }
    }

    pub(super) fn stock(&self) -> &ObjectIndex {
        &self.stock_with_files().0
    }

    pub(super) fn other(&self) -> &ObjectIndex {
        self.other.get_or_init(|| {
            let custom = self.config.join(CUSTOM_FOLDER).to_string();
            let stock = &self.stock_with_files().1;
            let wanted = |file: &File| {
                is_xml(file) && file.name() != CUSTOM_INIT && !stock.contains(&file.to_string())
            };
            let found = walk(&self.config, &self.watch, |folder| folder.to_string() != custom, wanted);
            ObjectIndex::new(scan_all(&self.watch.files(found.files), Layer::OtherVendor), found.problems)
        })
    }

    /// `rules.xml` alone, which holds the rule registry.
    pub(super) fn rules(&self) -> &ObjectIndex {
        self.rules.get_or_init(|| {
            let file = self.watch.file(self.config.file("rules.xml"));
            ObjectIndex::new(scan_all(&[file], Layer::Stock), Vec::new())
        })
    }

    fn stock_with_files(&self) -> &(ObjectIndex, FxHashSet<String>) {
        self.stock.get_or_init(|| {
            let mut reached = FxHashSet::default();
            let mut all = Vec::new();
            let mut included = vec![self.config.file("init.xml")];
            while !included.is_empty() {
                included.retain(|file| reached.insert(file.to_string()));
                let scanned = scan_all(&self.watch.files(included), Layer::Stock);
                included = scanned
                    .iter()
                    .flat_map(|file| &file.includes)
                    .filter_map(|path| self.included(path))
                    .collect();
                all.extend(scanned);
            }
            // Vendor files include optional ones, and a file that is not there hides no object.
            all.retain(|file| !file.problem.as_ref().is_some_and(|problem| problem.is_missing()));
            (ObjectIndex::new(all, Vec::new()), reached)
        })
    }

    /// Includes are written from the web application's root, or from `config`.
    fn included(&self, path: &str) -> Option<File> {
        let path = path.replace('\\', "/");
        let in_config = path.split_once("WEB-INF/config/").map_or(path.as_str(), |(_, rest)| rest);
        let parts: Vec<_> = in_config.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        let is_vendors = !matches!(parts[..], [] | [CUSTOM_INIT] | [CUSTOM_FOLDER, ..]);
        let stays_inside = !parts.iter().any(|part| *part == ".." || part.contains(':'));
        (is_vendors && stays_inside).then(|| self.config.file(&parts.join("/")))
    }
}

fn scan_all(files: &[Arc<WatchedFile>], layer: Layer) -> Vec<Arc<FileObjects>> {
    parallel::map_in_runs(files, |file| Arc::new(FileObjects::of(file, layer)))
}
