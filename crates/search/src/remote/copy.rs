//! The text of one commit of one project, held in memory.

use std::ops::Range;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};

use crate::answer::{Findings, some_names};
use crate::failure::Failure;
use crate::gitlab::{Project, Reservation};
use crate::query::Plan;
use crate::scan::Matches;
use crate::text::{self, NotText};
use crate::{Limit, secrets};

const BLOCK_BYTES: usize = 1 << 20;

const DAMAGED: Failure = Failure::Malformed("not a whole zip archive");

pub(super) struct ProjectCopy {
    pub commit: String,
    /// Sorted by path.
    files: Vec<TextFile>,
    blocks: Vec<Box<str>>,
    /// What the archive lacked or we left out, other than binary and secrets files.
    gaps: Vec<Limit>,
    _reservation: Reservation,
}

struct TextFile {
    path: Box<str>,
    block: usize,
    range: Range<usize>,
}

/// Holds many files' text in few allocations. With one for each file, the allocator's rounding and
/// leftovers come to half the text again.
struct Blocks {
    full: Vec<Box<str>>,
    open: String,
}

impl Blocks {
    fn new() -> Self {
        Self { full: Vec::new(), open: String::with_capacity(BLOCK_BYTES) }
    }

    fn add(&mut self, path: &str, text: &str) -> TextFile {
        if self.open.len() + text.len() > BLOCK_BYTES {
            self.close();
        }
        let start = self.open.len();
        self.open.push_str(text);
        TextFile { path: path.into(), block: self.full.len(), range: start..self.open.len() }
    }

    fn close(&mut self) {
        self.full.push(self.open.as_str().into());
        self.open.clear();
    }
}

impl ProjectCopy {
    /// `reservation` already covers the archive. It ends up covering the text instead.
    pub(super) fn unpack(
        commit: String,
        zip: Vec<u8>,
        mut reservation: Reservation,
    ) -> Result<Self, Failure> {
        let archive = ZipArchive::from_slice(&zip).map_err(|_| DAMAGED)?;
        let (mut files, mut blocks, mut buffer) = (Vec::new(), Blocks::new(), Vec::new());
        let (mut too_large, mut ignores_files) = (Vec::new(), false);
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
                CompressionMethod::STORE => {
                    text::read(stored.verifying_reader(stored.data()), size, &mut buffer)
                }
                _ => {
                    text::read(stored.verifying_reader(DeflateDecoder::new(stored.data())), size, &mut buffer)
                }
            };
            match text {
                Ok(text) => {
                    reservation.grow(size_of::<TextFile>() + path.len() + text.len())?;
                    ignores_files |= path.ends_with(".gitattributes") && text.contains("export-ignore");
                    files.push(blocks.add(path, &text));
                }
                Err(NotText::TooLarge) => too_large.push(path.to_owned()),
                Err(NotText::Unreadable(_)) => return Err(DAMAGED),
                Err(NotText::Binary | NotText::Lfs | NotText::Secret) => {}
            }
        }
        blocks.close();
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
        if ignores_files {
            gaps.push(Limit::new(
                "not_searched",
                "archives lack the files marked export-ignore, which can still be fetched",
            ));
        }
        Ok(Self { commit, files, blocks: blocks.full, gaps, _reservation: reservation })
    }

    pub(super) fn search(&self, project: &Project, plan: &Plan) -> Result<Findings, Failure> {
        let matches = Matches::of_files(plan, &self.files, |matches, file| {
            if plan.wants_path(&file.path) {
                matches.scan(plan, &file.path, self.text_of(file));
            }
        })?;
        let version = project.version(project.branch(), Some(self.commit.clone()));
        Ok(Findings { version, source: "copy", matches, caveats: self.gaps.clone() })
    }

    pub(super) fn text(&self, path: &str) -> Option<&str> {
        let index = self.files.binary_search_by(|file| (*file.path).cmp(path)).ok()?;
        Some(self.text_of(&self.files[index]))
    }

    fn text_of(&self, file: &TextFile) -> &str {
        &self.blocks[file.block][file.range.clone()]
    }

    pub(super) fn file_count(&self) -> usize {
        self.files.len()
    }
}
