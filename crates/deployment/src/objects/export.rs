//! The export: its configuration, and the folders of bulk data, each of which is read only as a last resort.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use files::{Buffers, File, Folder, Memo, PerFile, Walk, Watch, WatchedFile, fingerprint, is_xml, walk};

use super::contents::FileObjects;
use super::index::ObjectIndex;
use crate::definition::{Definition, Layer};
use crate::facts::traits_of;

/// Only an exporter fills a folder so, and it puts there nothing but the class that it names the folder after.
const MAX_MIXED_ENTRIES: usize = 1000;

pub(crate) struct Export {
    paths: Vec<PathBuf>,
    /// One for the configuration and one for the bulk data, so that the first stays small enough to look at whole.
    watches: [Watch; 2],
    /// By the path of a bulk folder, or empty for the configuration. Later snapshots share them.
    scans: Arc<Memo<String, PerFile<FileObjects>>>,
    listing: OnceLock<(Listing, Vec<Bulk>)>,
    configuration: OnceLock<ObjectIndex>,
    registries: OnceLock<ObjectIndex>,
}

#[derive(Default)]
struct Listing {
    files: Vec<Arc<WatchedFile>>,
    problems: Vec<files::Error>,
}

struct Bulk {
    folder: Folder,
    is_of_one_class: OnceLock<bool>,
    index: OnceLock<ObjectIndex>,
}

impl Export {
    /// Files that `earlier` has scanned are scanned again only if they have changed.
    pub(crate) fn new(paths: &[PathBuf], buffers: &Buffers, earlier: Option<&Self>) -> Self {
        Self {
            paths: paths.to_vec(),
            watches: [(); 2].map(|()| Watch::through(buffers)),
            scans: earlier.map(|export| export.scans.clone()).unwrap_or_default(),
            listing: OnceLock::new(),
            configuration: OnceLock::new(),
            registries: OnceLock::new(),
        }
    }

    pub(crate) fn is_configured(&self) -> bool {
        !self.paths.is_empty()
    }

    pub(crate) fn watches(&self) -> [&Watch; 2] {
        self.watches.each_ref()
    }

    /// The number of files outside the bulk folders, and a fingerprint. No file is opened, and no bulk folder listed.
    pub(crate) fn identity(&self) -> (usize, String) {
        let (listing, bulk) = self.listing();
        let folders: Vec<_> = bulk.iter().map(|it| it.folder.clone()).collect();
        (listing.files.len(), fingerprint(&listing.files, &folders))
    }

    pub(super) fn configuration(&self) -> &ObjectIndex {
        self.configuration.get_or_init(|| self.index(&self.listing().0, String::new()))
    }

    /// The whole objects of a class that has very few. A folder that is named after it spares reading the others.
    pub(super) fn registries(&self, class: &str) -> impl Iterator<Item = &Definition> {
        let in_its_folder = self.registries.get_or_init(|| {
            let is_filed = |file: &&Arc<WatchedFile>| {
                file.file.disk_path().and_then(Path::parent).is_some_and(|folder| folder.ends_with(class))
            };
            let files = self.listing().0.files.iter().filter(is_filed).cloned().collect();
            self.index(&Listing { files, problems: Vec::new() }, class.to_owned())
        });
        let elsewhere = std::iter::once_with(move || self.configuration().of_class(class)).flatten();
        in_its_folder.of_class(class).chain(elsewhere).filter(|it| !it.merge)
    }

    /// The folders that may hold objects of this class, or of any. Each is read when it is reached.
    pub(super) fn bulk<'e, 'c>(
        &'e self,
        class: Option<&'c str>,
    ) -> impl Iterator<Item = &'e ObjectIndex> + use<'e, 'c> {
        let may_hold = move |bulk: &&Bulk| {
            let name = bulk.folder.name();
            class.is_none_or(|class| class == name) && !traits_of(name).log
                || !*bulk.is_of_one_class.get_or_init(|| bulk.folder.has_more_than(MAX_MIXED_ENTRIES))
        };
        self.listing().1.iter().filter(may_hold).map(|bulk| {
            bulk.index.get_or_init(|| {
                let (mut listing, watch) = (Listing::default(), &self.watches[1]);
                listing.add(walk(&bulk.folder, watch, |_| true, is_xml), watch);
                self.index(&listing, bulk.folder.to_string())
            })
        })
    }

    fn listing(&self) -> &(Listing, Vec<Bulk>) {
        let watch = &self.watches[0];
        self.listing.get_or_init(|| {
            let (mut listing, mut bulk) = (Listing::default(), Vec::new());
            let mut enter = |folder: &Folder| {
                let is_bulk = traits_of(folder.name()).bulk;
                if is_bulk {
                    watch.folder(folder);
                    let (is_of_one_class, index) = (OnceLock::new(), OnceLock::new());
                    bulk.push(Bulk { folder: folder.clone(), is_of_one_class, index });
                }
                !is_bulk
            };
            for path in &self.paths {
                let file = File::on_disk(path);
                if !path.is_dir() {
                    let watched = watch.file(file.clone());
                    if !file.has_extension("zip") {
                        listing.files.push(watched);
                        continue;
                    }
                }
                match Folder::open(path) {
                    Ok(folder) => listing.add(walk(&folder, watch, &mut enter, is_xml), watch),
                    Err(error) => listing.problems.push(error),
                }
            }
            (listing, bulk)
        })
    }

    fn index(&self, listing: &Listing, part: String) -> ObjectIndex {
        let scan = |file: &_| FileObjects::of(file, Layer::Export);
        let scans = self.scans.get_or(part, PerFile::default);
        ObjectIndex::new(
            scans.read_all(&listing.files, (), scan, FileObjects::has_problem),
            listing.problems.clone(),
        )
    }
}

impl Listing {
    fn add(&mut self, found: Walk, watch: &Watch) {
        self.files.extend(watch.files(found.files));
        self.problems.extend(found.problems);
    }
}
