//! Finds and reads `sailpoint.dtd`, whose name and place vary.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use files::{DiskMemo, File, Folder, Watch, WatchedFile, content_fingerprint};
use syntax::dtd::Dtd;
use syntax::text::decode_xml;

use super::Snapshot;
use crate::install::Version;

/// The DTD of 8.5 takes a third of a mebibyte.
const MAX_DTD_BYTES: u64 = 64 << 20;
const ROOT: &str = "sailpoint";

#[derive(Default)]
pub(super) struct DtdSource {
    loaded: OnceLock<Option<files::Result<LoadedDtd>>>,
    pub(super) watch: Watch,
}

pub(super) struct LoadedDtd {
    pub(super) file: File,
    pub(super) dtd: Dtd,
    fingerprint: String,
}

impl DtdSource {
    /// None when there is no DTD.
    pub(super) fn load(&self, snapshot: &Snapshot) -> Option<&files::Result<LoadedDtd>> {
        self.loaded
            .get_or_init(|| {
                let cache_folder = snapshot.sources().cache_dir.as_deref();
                self.find(snapshot).map(|file| LoadedDtd::read(self.watch.file(file), cache_folder))
            })
            .as_ref()
    }

    fn find(&self, snapshot: &Snapshot) -> Option<File> {
        if let Some(path) = &snapshot.sources().dtd {
            return Some(File::on_disk(path));
        }
        let in_install = snapshot.install().into_iter().flat_map(|install| install.dtd_folders());
        let in_projects = snapshot.projects().iter().map(|project| Folder::on_disk(project.root()));
        in_install.chain(in_projects).find_map(|folder| {
            let is_dtd = |file: &File| {
                file.has_extension("dtd") && file.name().to_lowercase().starts_with("sailpoint")
            };
            let candidates = self.watch.files_in(&folder).ok()?.into_iter().filter(is_dtd);
            // An upgrade leaves the old version's DTD beside the new one's.
            candidates.max_by_key(|file| Version::in_file_name(file.name()))
        })
    }
}

impl Snapshot {
    /// Why the DTD that was found cannot be used. Findings quote this, so it holds no folder names.
    pub fn dtd_error(&self) -> Option<String> {
        let error = self.dtd.load(self)?.as_ref().err()?;
        let name = error.path.rsplit(['/', '\\']).next()?;
        Some(format!("{name} cannot be read: {}", error.cause))
    }
}

impl LoadedDtd {
    fn read(watched: Arc<WatchedFile>, cache_folder: Option<&Path>) -> files::Result<Self> {
        const TOPIC: &str = "fingerprint of a whole DTD";
        let file = watched.file.clone();
        let bytes = file.read_at_most(MAX_DTD_BYTES)?;
        let memo = DiskMemo::of_watched(cache_folder.filter(|_| watched.confirm().is_ok()), &[watched]);
        let (dtd, fingerprint) = match memo.get(TOPIC) {
            Some(fingerprint) => (parse(bytes), fingerprint),
            None => {
                let fingerprint = content_fingerprint(&bytes);
                (whole_dtd(&bytes).inspect(|_| memo.put(TOPIC, &fingerprint)), fingerprint)
            }
        };
        Ok(Self { dtd: dtd.map_err(|problem| files::Error::new(&file, problem))?, file, fingerprint })
    }

    pub(super) fn fingerprint(&self) -> String {
        self.fingerprint.clone()
    }
}

/// Refuses a DTD that stops between two declarations too, since it would refute all that it lacks.
/// IdentityIQ's generator declares every element that it names.
pub fn whole_dtd(bytes: &[u8]) -> Result<Dtd, String> {
    let dtd = parse(bytes.to_vec())?;
    match dtd.element(ROOT).map_or(Some(ROOT), |_| dtd.first_undeclared()) {
        Some(name) => Err(format!("it is cut off, or is not IdentityIQ's: it does not declare `{name}`")),
        None => Ok(dtd),
    }
}

fn parse(bytes: Vec<u8>) -> Result<Dtd, String> {
    let text = decode_xml(bytes).map_err(|error| error.message)?.text;
    Ok(Dtd::parse(text).map_err(|error| error.message)?)
}
