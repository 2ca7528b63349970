//! The vendor's config: what `init.xml` imports, and apart from it, everything else.
//!
//! What takes a reading of all its files is kept between runs, since an install seldom changes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use files::{DiskMemo, File, Folder, Memo, Phrase, Watch, WatchedFile, is_xml, parallel, walk};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use serde::de::DeserializeOwned;
use smol_str::SmolStr;

use super::contents::FileObjects;
use super::index::ObjectIndex;
use super::listing::Listing;
use super::mentions::{Mention, Usage, VendorText};
use super::text::{are_readable, plain_part};
use crate::definition::Layer;
use crate::model::{Call, Connector, keys_given_to};

/// What the SSB adds to `WEB-INF/config`. It is the customer's, of who knows what age.
const CUSTOM_FOLDER: &str = "custom";
const CUSTOM_INIT: &str = "sp.init-custom.xml";

const CONNECTOR_FOLDER: &str = "connector";

pub(crate) struct Vendor {
    config: Folder,
    cache_folder: Option<PathBuf>,
    /// For all of `files`.
    memo: OnceLock<DiskMemo>,
    /// By display path.
    listings: OnceLock<FxHashMap<String, Listing>>,
    stock: OnceLock<Stock>,
    other: OnceLock<ObjectIndex>,
    rules: OnceLock<ObjectIndex>,
    files: OnceLock<(Vec<Arc<WatchedFile>>, Vec<files::Error>)>,
    handles: Memo<String, Arc<WatchedFile>>,
    texts: OnceLock<Vec<VendorText>>,
    /// Which of the texts are connector templates.
    templates: OnceLock<Vec<usize>>,
    connectors_near: Memo<SmolStr, Arc<[Arc<Connector>]>>,
    /// By name, each with the index of its file.
    usages: OnceLock<FxHashMap<SmolStr, Vec<(usize, Usage)>>>,
    connectors: OnceLock<Vec<Arc<Connector>>>,
    calls: OnceLock<BTreeMap<SmolStr, Call>>,
    keys: Memo<SmolStr, Arc<BTreeSet<SmolStr>>>,
    quoted: Memo<SmolStr, bool>,
    pub(crate) watch: Watch,
}

struct Stock {
    index: ObjectIndex,
    /// Those of the index, in its order.
    files: Vec<Arc<WatchedFile>>,
    /// The display paths of all that is included.
    paths: FxHashSet<String>,
}

impl Vendor {
    pub(crate) fn new(config: Folder, cache_folder: Option<PathBuf>) -> Self {
        Self {
            config,
            cache_folder,
            memo: OnceLock::new(),
            listings: OnceLock::new(),
            stock: OnceLock::new(),
            other: OnceLock::new(),
            rules: OnceLock::new(),
            files: OnceLock::new(),
            handles: Memo::default(),
            texts: OnceLock::new(),
            templates: OnceLock::new(),
            connectors_near: Memo::default(),
            usages: OnceLock::new(),
            connectors: OnceLock::new(),
            calls: OnceLock::new(),
            keys: Memo::default(),
            quoted: Memo::default(),
            watch: Watch::default(),
        }
    }

    pub(super) fn stock(&self) -> &ObjectIndex {
        &self.stock_with_files().index
    }

    /// Ready to say which of its objects name another.
    pub(super) fn stock_as_callers(&self) -> &ObjectIndex {
        let Stock { index, files, .. } = self.stock_with_files();
        index.mentions.get_or_init(|| {
            DiskMemo::of_watched(self.cache_folder.as_deref(), files).get_or("mentions", || {
                let is_whole = are_readable(files);
                (index.read_all_mentions(), is_whole)
            })
        });
        index
    }

    pub(super) fn other(&self) -> &ObjectIndex {
        self.other.get_or_init(|| {
            let (all, problems) = self.files();
            let others: Vec<_> = all.iter().filter(|it| !self.is_stock(&it.file)).cloned().collect();
            ObjectIndex::new(self.scan_all(&others, Layer::OtherVendor), problems.clone())
        })
    }

    pub(super) fn is_stock(&self, file: &File) -> bool {
        self.stock_with_files().paths.contains(&file.to_string())
    }

    pub(super) fn mentions(&self, name: &str) -> Vec<Mention<'_>> {
        let usages = self.usages.get_or_init(|| {
            self.kept("usages", || {
                let mut all = FxHashMap::<_, Vec<_>>::default();
                for (file, usages) in parallel::map(self.texts(), VendorText::usages).into_iter().enumerate()
                {
                    for (name, usages) in usages {
                        all.entry(name).or_default().extend(usages.into_iter().map(|usage| (file, usage)));
                    }
                }
                all
            })
        });
        let usages = usages.get(name).into_iter().flatten();
        usages.map(|(file, usage)| Mention { file: &self.files().0[*file].file, usage }).collect()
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
            self.kept("calls", || {
                let words = ["call:", "<WorkflowCallable"].map(Phrase::new);
                let read = |text: &VendorText| text.parsed(&words, Call::all_in);
                Call::by_name(parallel::map_in_runs(self.texts(), read).into_iter().flatten().flatten())
            })
        })
    }

    pub(super) fn keys(&self, holder: &str) -> Arc<BTreeSet<SmolStr>> {
        self.keys.get_or(holder.into(), || {
            self.kept(&format!("keys of {holder}"), || {
                let tags = [' ', '>', '\n', '\r', '\t'].map(|end| format!("<{holder}{end}"));
                let tags = tags.each_ref().map(|tag| Phrase::new(tag));
                let read = |text: &VendorText| text.parsed(&tags, |root| keys_given_to(holder, root));
                Arc::new(parallel::map_in_runs(self.texts(), read).into_iter().flatten().flatten().collect())
            })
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
        self.texts.get_or_init(|| self.files().0.iter().map(VendorText::of).collect())
    }

    fn memo(&self) -> &DiskMemo {
        self.memo.get_or_init(|| DiskMemo::of_watched(self.cache_folder.as_deref(), &self.files().0))
    }

    fn kept<T: Serialize + DeserializeOwned>(&self, topic: &str, work_out: impl FnOnce() -> T) -> T {
        self.memo().get_or(topic, || {
            let is_whole = are_readable(&self.files().0);
            (work_out(), is_whole)
        })
    }

    /// A file without a listing is scanned again, which finds its problem.
    fn scan_all(&self, files: &[Arc<WatchedFile>], layer: Layer) -> Vec<Arc<FileObjects>> {
        let listings = self.listings.get_or_init(|| {
            let list =
                |it: &Arc<WatchedFile>| Some((it.file.to_string(), Listing::of(FileObjects::of(it, layer))?));
            let list_all = || parallel::map_in_runs(&self.files().0, list).into_iter().flatten().collect();
            self.memo().get_or("objects", || (list_all(), true))
        });
        let scan = |file: &Arc<WatchedFile>| match listings.get(&file.file.to_string()) {
            Some(listing) => listing.objects_in(file, layer),
            None => FileObjects::of(file, layer),
        };
        files.iter().map(scan).map(Arc::new).collect()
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
        let scan = || FileObjects::of(&self.rules_file(), Layer::Stock);
        self.rules.get_or_init(|| ObjectIndex::new(vec![Arc::new(scan())], Vec::new()))
    }

    /// For what follows from [`Self::rules`].
    pub(crate) fn memo_of_rules(&self) -> DiskMemo {
        DiskMemo::of_watched(self.cache_folder.as_deref(), &[self.rules_file()])
    }

    fn rules_file(&self) -> Arc<WatchedFile> {
        let file = self.watched(vec![self.config.file("rules.xml")]).remove(0);
        // From now on it is watched.
        let _ = file.confirm();
        file
    }

    fn stock_with_files(&self) -> &Stock {
        self.stock.get_or_init(|| {
            let (mut paths, mut all) = (FxHashSet::default(), Vec::new());
            let mut included = vec![self.config.file("init.xml")];
            while !included.is_empty() {
                included.retain(|file| paths.insert(file.to_string()));
                let files = self.watched(included);
                let scanned = self.scan_all(&files, Layer::Stock);
                included = scanned
                    .iter()
                    .flat_map(|file| &file.includes)
                    .filter_map(|path| self.included(path))
                    .collect();
                all.extend(files.into_iter().zip(scanned));
            }
            // Vendor files include optional ones, and a file that is not there hides no object.
            all.retain(|(_, file)| !file.problem.as_ref().is_some_and(|problem| problem.is_missing()));
            let (files, objects) = all.into_iter().unzip();
            Stock { index: ObjectIndex::new(objects, Vec::new()), files, paths }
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
