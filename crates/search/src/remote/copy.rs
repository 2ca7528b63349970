//! The text of one commit of one project, held in memory.

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};

use crate::answer::{Findings, some_names};
use crate::failure::Failure;
use crate::gitlab::{Project, Reservation};
use crate::query::Plan;
use crate::scan::Matches;
use crate::text::{self, NotText};
use crate::{Limit, secrets};

const DAMAGED: Failure = Failure::Malformed("not a whole zip archive");

pub(super) struct ProjectCopy {
    pub commit: String,
    /// Sorted by path.
    files: Vec<TextFile>,
    /// What the archive lacked or we left out, other than binary and secrets files.
    gaps: Vec<Limit>,
    _reservation: Reservation,
}

struct TextFile {
    path: Box<str>,
    text: Box<str>,
}

impl ProjectCopy {
    /// `reservation` already covers the archive. It ends up covering the text instead.
    pub(super) fn unpack(
        commit: String,
        zip: Vec<u8>,
        mut reservation: Reservation,
    ) -> Result<Self, Failure> {
        let archive = ZipArchive::from_slice(&zip).map_err(|_| DAMAGED)?;
        let (mut files, mut too_large) = (Vec::new(), Vec::new());
        let mut entries = archive.entries();
        while let Some(entry) = entries.next_entry().map_err(|_| DAMAGED)? {
            let name = String::from_utf8_lossy(entry.file_path().as_bytes());
            // Everything lies in one folder, named after the project and the commit.
            let Some((_, path)) = name.split_once('/') else { continue };
            if entry.is_dir() || entry.mode().is_symlink() || secrets::is_secret_path(path) {
                continue;
            }
            let stored = archive.get_entry(entry.wayfinder()).map_err(|_| DAMAGED)?;
            let size = entry.uncompressed_size_hint();
            let text = match entry.compression_method() {
                CompressionMethod::STORE => text::read(stored.verifying_reader(stored.data()), size),
                _ => text::read(stored.verifying_reader(DeflateDecoder::new(stored.data())), size),
            };
            match text {
                Ok(text) => {
                    reservation.grow(size_of::<TextFile>() + path.len() + text.len())?;
                    files.push(TextFile { path: path.into(), text: text.into() });
                }
                Err(NotText::TooLarge) => too_large.push(path.to_owned()),
                Err(NotText::Unreadable(_)) => return Err(DAMAGED),
                Err(NotText::Binary | NotText::Lfs | NotText::Secret) => {}
            }
        }
        reservation.shrink(zip.len());
        files.sort_unstable_by(|a, b| a.path.cmp(&b.path));
        files.shrink_to_fit();

        let mut gaps = Vec::new();
        if !too_large.is_empty() {
            gaps.push(Limit::new(
                "not_searched",
                format!("too large, and not searched: {}", some_names(&too_large)),
            ));
        }
        if files
            .iter()
            .any(|file| file.path.ends_with(".gitattributes") && file.text.contains("export-ignore"))
        {
            gaps.push(Limit::new(
                "not_searched",
                "archives lack the files marked export-ignore, which can still be fetched",
            ));
        }
        Ok(Self { commit, files, gaps, _reservation: reservation })
    }

    pub(super) fn search(&self, project: &Project, plan: &Plan) -> Result<Findings, Failure> {
        let matches = Matches::of_files(plan, &self.files, |matches, file| {
            if plan.wants_path(&file.path) {
                matches.scan(plan, &file.path, &file.text);
            }
        })?;
        let version = project.version(project.branch(), Some(self.commit.clone()));
        Ok(Findings { version, source: "copy", matches, caveats: self.gaps.clone() })
    }

    pub(super) fn text(&self, path: &str) -> Option<&str> {
        let index = self.files.binary_search_by(|file| (*file.path).cmp(path)).ok()?;
        Some(&self.files[index].text)
    }

    pub(super) fn file_count(&self) -> usize {
        self.files.len()
    }
}
