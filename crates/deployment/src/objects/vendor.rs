//! The vendor's config: what `init.xml` imports, and apart from it, everything else.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use files::{File, Folder, Memo, Phrase, Watch, WatchedFile, is_xml, parallel, walk};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::contents::FileObjects;
use super::index::ObjectIndex;
use super::mentions::{Mention, VendorText};
use super::text::plain_part;
use crate::definition::Layer;
use crate::model::{Call, Connector, keys_given_to};

/// What the SSB adds to `WEB-INF/config`. It is the customer's, of who knows what age.
const CUSTOM_FOLDER: &str = "custom";
const CUSTOM_INIT: &str = "sp.init-custom.xml";

const CONNECTOR_FOLDER: &str = "connector";

pub(crate) struct Vendor {
    config: Folder,
    /// With the display paths of its files.
    stock: OnceLock<(ObjectIndex, FxHashSet<String>)>,
    other: OnceLock<ObjectIndex>,
    rules: OnceLock<ObjectIndex>,
    files: OnceLock<(Vec<Arc<WatchedFile>>, Vec<files::Error>)>,
    handles: Memo<String, Arc<WatchedFile>>,
    texts: OnceLock<Vec<VendorText>>,
    /// Which of the texts are connector templates.
    templates: OnceLock<Vec<usize>>,
    connectors_near: Memo<SmolStr, Arc<[Arc<Connector>]>>,
    mentions: Memo<SmolStr, Arc<[Mention]>>,
    connectors: OnceLock<Vec<Arc<Connector>>>,
    calls: OnceLock<BTreeMap<SmolStr, Call>>,
    keys: Memo<SmolStr, Arc<BTreeSet<SmolStr>>>,
    quoted: Memo<SmolStr, bool>,
    pub(crate) watch: Watch,
}

impl Vendor {
    pub(crate) fn new(config: Folder) -> Self {
        Self {
            config,
            stock: OnceLock::new(),
            other: OnceLock::new(),
            rules: OnceLock::new(),
            files: OnceLock::new(),
            handles: Memo::default(),
            texts: OnceLock::new(),
            templates: OnceLock::new(),
            connectors_near: Memo::default(),
            mentions: Memo::default(),
            connectors: OnceLock::new(),
            calls: OnceLock::new(),
            keys: Memo::default(),
            quoted: Memo::default(),
            watch: Watch::default(),
        }
    }

    pub(super) fn stock(&self) -> &ObjectIndex {
        &self.stock_with_files().0
    }

    pub(super) fn other(&self) -> &ObjectIndex {
        self.other.get_or_init(|| {
            let (all, problems) = self.files();
            let others: Vec<_> = all.iter().filter(|it| !self.is_stock(&it.file)).cloned().collect();
            ObjectIndex::new(scan_all(&others, Layer::OtherVendor), problems.clone())
        })
    }

    pub(super) fn is_stock(&self, file: &File) -> bool {
        self.stock_with_files().1.contains(&file.to_string())
    }

    pub(super) fn mentions(&self, name: &str) -> Arc<[Mention]> {
        self.mentions.get_or(name.into(), || {
            let phrase = Phrase::new(name);
            self.texts().iter().flat_map(|text| text.mentions(name, &phrase)).collect()
        })
    }

    pub(super) fn connectors(&self) -> &[Arc<Connector>] {
        self.connectors.get_or_init(|| {
            parallel::map_in_runs(&self.templates().collect::<Vec<_>>(), |it| it.connectors()).concat()
        })
    }

    /// Those of the files that have this name in their text, which spares parsing the rest.
    pub(super) fn connectors_near(&self, name: &str) -> Arc<[Arc<Connector>]> {
        self.connectors_near.get_or(name.into(), || {
            let phrase = Phrase::new(plain_part(name));
            self.templates()
                .filter(|it| it.may_hold(&phrase))
                .flat_map(VendorText::connectors)
                .cloned()
                .collect()
        })
    }

    fn templates(&self) -> impl Iterator<Item = &VendorText> {
        let indexes = self.templates.get_or_init(|| {
            let folder = self.config.join(CONNECTOR_FOLDER);
            let is_template = |file: &File| file.to_string() == folder.file(file.name()).to_string();
            self.files()
                .0
                .iter()
                .enumerate()
                .filter(|(_, it)| is_template(&it.file))
                .map(|(at, _)| at)
                .collect()
        });
        indexes.iter().map(|&at| &self.texts()[at])
    }

    pub(super) fn calls(&self) -> &BTreeMap<SmolStr, Call> {
        self.calls.get_or_init(|| {
            let words = ["call:", "<WorkflowCallable"].map(Phrase::new);
            let read = |text: &VendorText| text.parsed(&words, Call::all_in);
            Call::by_name(parallel::map_in_runs(self.texts(), read).into_iter().flatten().flatten())
        })
    }

    pub(super) fn keys(&self, holder: &str) -> Arc<BTreeSet<SmolStr>> {
        self.keys.get_or(holder.into(), || {
            let tags = [' ', '>', '\n', '\r', '\t'].map(|end| format!("<{holder}{end}"));
            let tags = tags.each_ref().map(|tag| Phrase::new(tag));
            let read = |text: &VendorText| text.parsed(&tags, |root| keys_given_to(holder, root));
            Arc::new(parallel::map_in_runs(self.texts(), read).into_iter().flatten().flatten().collect())
        })
    }

    pub(super) fn quotes(&self, name: &str) -> bool {
        self.quoted.get_or(name.into(), || {
            let quoted = format!("\"{name}\"");
            let phrase = Phrase::new(&quoted);
            self.texts().iter().any(|text| text.holds(&quoted, &phrase))
        })
    }

    fn texts(&self) -> &[VendorText] {
        self.texts.get_or_init(|| parallel::map_in_runs(&self.files().0, VendorText::read))
    }

    /// Every XML file of the vendor's, and the folders that could not be listed.
    fn files(&self) -> &(Vec<Arc<WatchedFile>>, Vec<files::Error>) {
        self.files.get_or_init(|| {
            let custom = self.config.join(CUSTOM_FOLDER).to_string();
            let wanted = |file: &File| is_xml(file) && file.name() != CUSTOM_INIT;
            let found = walk(&self.config, &self.watch, |folder| folder.to_string() != custom, wanted);
            (self.watched(found.files), found.problems)
        })
    }

    /// Each file has one handle, so that it is read once.
    fn watched(&self, files: Vec<File>) -> Vec<Arc<WatchedFile>> {
        let handle =
            |file: File| self.handles.get_or(file.to_string(), || self.watch.files(vec![file]).remove(0));
        files.into_iter().map(handle).collect()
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
                let scanned = scan_all(&self.watched(included), Layer::Stock);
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
