//! Lists the objects and includes of one file, sharing a very large file among the cores.

use std::io;
use std::sync::{Arc, OnceLock};

use files::{WatchedFile, parallel};
use smol_str::SmolStr;

use super::scan::{Event, Scanner, Sighting, Stop};
use super::text::FileText;
use crate::artifact::Writes;
use crate::definition::XmlSource;
use crate::definition::{Definition, Layer};
use crate::facts::traits_of;

/// A file is scanned in pieces of about this size.
const PIECE_BYTES: u64 = 8 << 20;
/// How far to look for an object at which a piece can start.
const PIECE_SEARCH_BYTES: u64 = 64 << 10;

#[derive(Default)]
pub(super) struct FileObjects {
    pub(super) definitions: Vec<Definition>,
    pub(super) includes: Vec<SmolStr>,
    /// Why there may be more objects than were found.
    pub(super) problem: Option<files::Error>,
    pub(super) text: OnceLock<Option<FileText>>,
    /// The hash of each class and key that a definition names, with the index of that definition.
    pub(super) mentions: OnceLock<Box<[(u64, u32)]>>,
    pub(super) writes: OnceLock<Box<Writes>>,
}

impl FileObjects {
    pub(super) fn of(file: &Arc<WatchedFile>, layer: Layer) -> Self {
        let mut contents = Self::default();
        contents.problem = XmlSource::open(file)
            .and_then(|source| {
                let reader = PieceReader { source: &source, file, layer };
                reader.read_into(&mut contents).map_err(|error| files::Error::new(source.file, error))
            })
            .err();
        contents.definitions.shrink_to_fit();
        contents
    }

    pub(super) fn has_problem(&self) -> bool {
        self.problem.is_some()
    }
}

struct PieceReader<'a> {
    source: &'a XmlSource<'a>,
    file: &'a Arc<WatchedFile>,
    layer: Layer,
}

/// What was found from `start` on. Lines count from there.
struct Piece {
    start: u64,
    contents: FileObjects,
    stop: io::Result<Stop>,
}

impl PieceReader<'_> {
    /// The starts of pieces are guesses, which may lie inside a script or a nested element. A piece
    /// counts only if the scan before it stops exactly there; otherwise that stretch is scanned again.
    fn read_into(&self, all: &mut FileObjects) -> io::Result<()> {
        let starts = self.guess_piece_starts()?;
        let limit_after =
            |offset: u64| starts.iter().copied().find(|&start| start > offset).unwrap_or(u64::MAX);
        let scan = |start| self.piece(start, limit_after(start));
        let mut guessed =
            if starts.len() == 1 { vec![scan(0)] } else { parallel::map(&starts, |&start| scan(start)) };
        let mut piece = guessed.swap_remove(0);
        let mut lines = 0;
        loop {
            piece.contents.definitions.iter_mut().for_each(|definition| definition.line += lines);
            all.definitions.append(&mut piece.contents.definitions);
            all.includes.append(&mut piece.contents.includes);
            match piece.stop? {
                Stop::Finished => return Ok(()),
                // In a file that someone wrote, that is a forgotten end tag; in an export, a failed copy.
                Stop::Unclosed if self.layer != Layer::Export => return Ok(()),
                Stop::Unclosed | Stop::CutShort => {
                    return Err(io::Error::other("it ends inside an element, so objects may be missing"));
                }
                Stop::Paused { offset, lines_before } => {
                    lines += lines_before as u32;
                    let ready = guessed.iter().position(|piece| piece.start == offset);
                    piece = ready.map_or_else(|| scan(offset), |index| guessed.swap_remove(index));
                }
            }
        }
    }

    /// The console writes top-level objects, and only those, at the left margin.
    fn guess_piece_starts(&self) -> io::Result<Vec<u64>> {
        let mut starts = vec![0];
        for offset in (1..self.source.size / PIECE_BYTES).map(|index| index * PIECE_BYTES) {
            let sample = self.source.bytes(offset..offset + PIECE_SEARCH_BYTES)?;
            let opens_element = |&at: &usize| sample.get(at + 2).is_some_and(u8::is_ascii_uppercase);
            starts.extend(
                memchr::memmem::find_iter(&sample, b"\n<")
                    .find(opens_element)
                    .map(|at| offset + at as u64 + 1),
            );
        }
        Ok(starts)
    }

    fn piece(&self, start: u64, limit: u64) -> Piece {
        let mut contents = FileObjects::default();
        let stop = self.source.read_from(start).and_then(|bytes| {
            Scanner::new(bytes, start).run(limit, |event| match event {
                Event::Object(sighting) => contents.definitions.extend(self.definition(sighting)),
                Event::Include(file) => contents.includes.push(self.source.attribute(&file)),
            })
        });
        Piece { start, contents, stop }
    }

    fn definition(&self, Sighting { tag, range, lines_before, merge }: Sighting) -> Option<Definition> {
        let class = self.source.attribute(&tag.element);
        let is_object = class.starts_with(|c: char| c.is_ascii_uppercase());
        if !is_object || tag.name.is_none() && tag.id.is_none() || traits_of(&class).log {
            return None;
        }
        let value =
            |raw: Option<Vec<u8>>| raw.filter(|raw| !raw.is_empty()).map(|raw| self.source.attribute(&raw));
        Some(Definition {
            class,
            name: value(tag.name),
            id: value(tag.id),
            kind: value(tag.kind),
            layer: self.layer,
            merge,
            workgroup: tag.workgroup,
            imported: true,
            range: range.start..range.end.min(self.source.size),
            line: lines_before as u32 + 1,
            builds: Box::default(),
            source: self.file.clone(),
        })
    }
}
