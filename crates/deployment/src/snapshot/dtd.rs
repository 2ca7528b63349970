//! Finds and reads `sailpoint.dtd`, whose name and place vary.

use std::sync::OnceLock;

use files::{File, Folder, Watch, content_fingerprint};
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
    bytes: Vec<u8>,
}

impl DtdSource {
    /// None when there is no DTD.
    pub(super) fn load(&self, snapshot: &Snapshot) -> Option<&files::Result<LoadedDtd>> {
        self.loaded
            .get_or_init(|| self.find(snapshot).map(|file| LoadedDtd::read(&self.watch.file(file).file)))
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
    fn read(file: &File) -> files::Result<Self> {
        let bytes = file.read_at_most(MAX_DTD_BYTES)?;
        let dtd = whole_dtd(&bytes).map_err(|problem| files::Error::new(file, problem))?;
        Ok(Self { file: file.clone(), dtd, bytes })
    }

    pub(super) fn fingerprint(&self) -> String {
        content_fingerprint(&self.bytes)
    }
}

/// Refuses a DTD that stops between two declarations too, since it would refute all that it lacks.
/// IdentityIQ's generator declares every element that it names.
pub fn whole_dtd(bytes: &[u8]) -> Result<Dtd, String> {
    let text = decode_xml(bytes).map_err(|error| error.message)?.text;
    let dtd = Dtd::parse(text).map_err(|error| error.message)?;
    match dtd.element(ROOT).map_or(Some(ROOT), |_| dtd.first_undeclared()) {
        Some(name) => Err(format!("it is cut off, or is not IdentityIQ's: it does not declare `{name}`")),
        None => Ok(dtd),
    }
}
