//! Reads many small files of one folder in a row, with one open file, one inflater and few system calls.

use std::io;
use std::ops::Range;

use libdeflater::Decompressor;
use rawzip::{CompressionMethod, ReaderAt};

use super::archive::{Archive, LOCAL_HEADER_BYTES, Record};
use super::folder::Address;
use super::source::OpenArchiveBytes;
use super::{Error, Folder, Result, check_size, invalid};

const READ_AHEAD_BYTES: u64 = 128 << 10;

impl Folder {
    /// Calls `visit` with each relative path and its content. Fastest in the order of `archived_paths`.
    pub fn read_each(&self, paths: &[&str], limit: u64, mut visit: impl FnMut(&str, Result<&[u8]>)) {
        if let Address::Archived(archive, root) = &self.0
            && root.is_empty()
            && let (Ok(directory), Ok(source)) = (archive.directory(), archive.source.open())
        {
            let window =
                ReadAhead { source, size: archive.source.size(), start: 0, filled: 0, bytes: Vec::new() };
            let mut batch = Batch { archive, window, inflater: Decompressor::new(), inflated: Vec::new() };
            for path in paths {
                let record = directory.find(path).ok_or_else(|| io::ErrorKind::NotFound.into());
                let content = record.and_then(|record| batch.read(record, limit));
                visit(path, content.map_err(|error| Error::io(self.file(path), error)));
            }
        } else {
            for path in paths {
                visit(path, self.file(path).read_at_most(limit).as_deref().map_err(Error::clone));
            }
        }
    }
}

struct Batch<'a> {
    archive: &'a Archive,
    window: ReadAhead<'a>,
    /// It cannot stream, but is faster than `flate2` on whole small files.
    inflater: Decompressor,
    inflated: Vec<u8>,
}

impl Batch<'_> {
    fn read(&mut self, record: &Record, limit: u64) -> io::Result<&[u8]> {
        check_size(record.size.max(record.packed_size), limit)?;
        let header = self
            .window
            .get(record.header_offset..record.header_offset.saturating_add(LOCAL_HEADER_BYTES as u64))?;
        let range = self.archive.data_range(header, record)?;
        let mut content = self.window.get(range)?;
        if record.method != CompressionMethod::STORE {
            // The spare room keeps the inflater on its fast path to the end.
            self.inflated.resize(self.inflated.len().max(record.size as usize + 512), 0);
            let length = self.inflater.deflate_decompress(content, &mut self.inflated).map_err(invalid)?;
            content = &self.inflated[..length];
        }
        record.verify(content)?;
        Ok(content)
    }
}

/// The stretch of the archive that was read last.
struct ReadAhead<'a> {
    source: OpenArchiveBytes<'a>,
    size: u64,
    start: u64,
    filled: u64,
    bytes: Vec<u8>,
}

impl ReadAhead<'_> {
    fn get(&mut self, range: Range<u64>) -> io::Result<&[u8]> {
        if range.end > self.size {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if range.start < self.start || range.end > self.start + self.filled {
            let length = (range.end - range.start).max(READ_AHEAD_BYTES).min(self.size - range.start);
            self.bytes.resize(self.bytes.len().max(length as usize), 0);
            self.filled = 0;
            self.source.read_exact_at(&mut self.bytes[..length as usize], range.start)?;
            (self.start, self.filled) = (range.start, length);
        }
        Ok(&self.bytes[(range.start - self.start) as usize..(range.end - self.start) as usize])
    }
}
