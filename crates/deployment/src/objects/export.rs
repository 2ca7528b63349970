//! The export, in two parts: configuration, and the bulk data that is read only as a last resort.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use files::{Buffers, File, Folder, PerFile, Walk, Watch, WatchedFile, fingerprint, is_xml, parallel, walk};

use super::contents::FileObjects;
use super::index::ObjectIndex;
use crate::definition::Layer;
use crate::facts::traits_of;

pub(crate) struct Export {
    paths: Vec<PathBuf>,
    configuration: Part,
    bulk: Part,
}

struct Part {
    watch: Watch,
    scans: PerFile<FileObjects>,
    listing: OnceLock<Listing>,
    index: OnceLock<ObjectIndex>,
}

#[derive(Default)]
struct Listing {
    files: Vec<Arc<WatchedFile>>,
    problems: Vec<files::Error>,
    /// The bulk folders that were met and not entered.
    set_aside: Vec<Folder>,
}

impl Export {
    /// Files that `earlier` has scanned are scanned again only if they have changed.
    pub(crate) fn new(paths: &[PathBuf], buffers: &Buffers, earlier: Option<&Self>) -> Self {
        Self {
            paths: paths.to_vec(),
            configuration: Part::new(buffers, earlier.map(|export| &export.configuration)),
            bulk: Part::new(buffers, earlier.map(|export| &export.bulk)),
        }
    }

    pub(crate) fn is_configured(&self) -> bool {
        !self.paths.is_empty()
    }

    pub(crate) fn watches(&self) -> [&Watch; 2] {
        [&self.configuration.watch, &self.bulk.watch]
    }

    /// The number of files and their fingerprint. No file is opened.
    pub(crate) fn identity(&self) -> (usize, String) {
        let files = [self.configuration_listing().files.as_slice(), &self.bulk_listing().files].concat();
        (files.len(), fingerprint(&files))
    }

    pub(super) fn configuration(&self) -> &ObjectIndex {
        self.configuration.index.get_or_init(|| self.configuration_listing().index(&self.configuration.scans))
    }

    pub(super) fn bulk(&self) -> &ObjectIndex {
        self.bulk.index.get_or_init(|| self.bulk_listing().index(&self.bulk.scans))
    }

    fn configuration_listing(&self) -> &Listing {
        let watch = &self.configuration.watch;
        self.configuration.listing.get_or_init(|| {
            let mut listing = Listing::default();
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
                    Ok(folder) => listing.add_configuration(&folder, watch),
                    Err(error) => listing.problems.push(error),
                }
            }
            listing
        })
    }

    fn bulk_listing(&self) -> &Listing {
        let folders = &self.configuration_listing().set_aside;
        self.bulk.listing.get_or_init(|| {
            let mut listing = Listing::default();
            for found in parallel::map(folders, |folder| walk(folder, &self.bulk.watch, |_| true, is_xml)) {
                listing.add(found, &self.bulk.watch);
            }
            listing
        })
    }
}

impl Part {
    fn new(buffers: &Buffers, earlier: Option<&Self>) -> Self {
        Self {
            watch: Watch::through(buffers),
            scans: earlier.map(|part| part.scans.clone()).unwrap_or_default(),
            listing: OnceLock::new(),
            index: OnceLock::new(),
        }
    }
}

impl Listing {
    fn add(&mut self, found: Walk, watch: &Watch) {
        self.files.extend(watch.files(found.files));
        self.problems.extend(found.problems);
    }

    fn add_configuration(&mut self, root: &Folder, watch: &Watch) {
        let enter = |folder: &Folder| {
            let is_bulk = traits_of(folder.name()).bulk;
            self.set_aside.extend(is_bulk.then(|| folder.clone()));
            !is_bulk
        };
        let found = walk(root, watch, enter, is_xml);
        self.add(found, watch);
    }

    fn index(&self, scans: &PerFile<FileObjects>) -> ObjectIndex {
        let scan = |file: &_| FileObjects::of(file, Layer::Export);
        ObjectIndex::new(
            scans.read_all(&self.files, (), scan, FileObjects::has_problem),
            self.problems.clone(),
        )
    }
}
