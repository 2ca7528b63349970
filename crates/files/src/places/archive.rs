//! A zip archive: its directory, read on first use, and its entries, inflated one at a time.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::io::{self, BufReader, Read};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, RangeReader, ReaderAt, ZipFileHeaderRecord, ZipLocator};
use rustc_hash::FxBuildHasher;

use super::source::{ArchiveBytes, OpenArchiveBytes};
use super::unpacked::Unpacked;
use super::{Error, Result, check_size, invalid};
use crate::DiskCache;

/// Deflate cannot shrink data by more than about 1,032 to 1, so a larger claim is false.
const MAX_EXPANSION: u64 = 1040;
/// Real jars and wars shrink by a few times at most. Nested ones stay in memory, so their sizes add up.
const MAX_NESTED_EXPANSION: u64 = 100;
/// Holds the largest possible directory record: three fields of 64 KiB.
const DIRECTORY_BUFFER_BYTES: usize = 200 << 10;
const READ_BUFFER_BYTES: u64 = 64 << 10;
pub(super) const LOCAL_HEADER_BYTES: usize = 30;

pub(super) struct Archive {
    pub(super) path: String,
    pub(super) source: ArchiveBytes,
    /// For the archives inside it.
    pub(super) copies: Option<DiskCache>,
    directory: OnceLock<Result<Directory>>,
}

#[derive(Default)]
pub(super) struct Directory {
    names: String,
    records: Vec<Record>,
    /// A hash of the name and the record's index, sorted.
    by_name: Vec<(u32, u32)>,
}

#[derive(Clone)]
pub(super) struct Record {
    name: Range<usize>,
    pub(super) header_offset: u64,
    pub(super) packed_size: u64,
    pub(super) size: u64,
    pub(super) crc: u32,
    pub(super) method: CompressionMethod,
    encrypted: bool,
}

impl Archive {
    pub(super) fn new(path: String, source: ArchiveBytes, copies: Option<DiskCache>) -> Self {
        Self { path, source, copies, directory: OnceLock::new() }
    }

    pub(super) fn directory(&self) -> Result<&Directory> {
        let read = || {
            let mut directory = Directory::default();
            self.each_header(|header| directory.push(header))?;
            directory.by_name.sort_unstable();
            Ok(directory)
        };
        self.directory.get_or_init(read).as_ref().map_err(Error::clone)
    }

    /// Where a copy is found damaged, some headers may be shown twice.
    pub(super) fn each_header(&self, mut visit: impl FnMut(&ZipFileHeaderRecord<'_>)) -> Result<()> {
        self.mending(|| self.read_headers(&mut visit))
    }

    fn mending<T, E>(
        &self,
        mut read: impl FnMut() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        read().or_else(|error| if self.source.mend() { read() } else { Err(error) })
    }

    fn read_headers(&self, visit: &mut impl FnMut(&ZipFileHeaderRecord<'_>)) -> Result<()> {
        thread_local!(static BUFFER: RefCell<Vec<u8>> = RefCell::new(vec![0; DIRECTORY_BUFFER_BYTES]));
        let corrupt = |error| Error::new(&self.path, format_args!("it is not a valid zip archive ({error})"));
        let source = self.source.open().map_err(|error| Error::io(&self.path, error))?;
        BUFFER.with_borrow_mut(|buffer| {
            // The end record is nearly always in the last few bytes, and the locator fills its whole buffer.
            let zip = ZipLocator::new()
                .locate_in_reader(source, &mut buffer[..1024], self.source.size())
                .map_err(|(_, error)| corrupt(error))?;
            let mut headers = zip.entries(buffer);
            let mut count = 0;
            while let Some(header) = headers.next_entry().map_err(corrupt)? {
                visit(&header);
                count += 1;
            }
            if count < zip.entries_hint() {
                return Err(Error::new(
                    &self.path,
                    "it is not a valid zip archive (its directory is cut short)",
                ));
            }
            Ok(())
        })
    }

    /// The whole entry, checked against its size and CRC.
    pub(super) fn read(&self, record: &Record, limit: u64) -> io::Result<Vec<u8>> {
        check_size(record.size, limit)?;
        self.mending(|| {
            // One byte more than is claimed shows an entry that inflates past its size.
            let bytes = self.read_prefix(record, record.size + 1)?;
            record.verify(&bytes)?;
            Ok(bytes)
        })
    }

    pub(super) fn read_prefix(&self, record: &Record, length: u64) -> io::Result<Vec<u8>> {
        let source = self.source.open()?;
        let packed = RangeReader::new(&source, self.locate(&source, record)?);
        let mut bytes = Vec::with_capacity(length.min(record.size.saturating_add(1)) as usize);
        if record.method == CompressionMethod::STORE {
            packed.take(length).read_to_end(&mut bytes)?;
        } else {
            let capacity = record.packed_size.min(length).clamp(512, READ_BUFFER_BYTES) as usize;
            DeflateDecoder::new(BufReader::with_capacity(capacity, packed))
                .take(length)
                .read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    /// An entry as the source of a nested archive: read in place when stored, else inflated.
    pub(super) fn nested_source(self: &Arc<Self>, record: &Record, limit: u64) -> io::Result<ArchiveBytes> {
        if record.method == CompressionMethod::STORE {
            Ok(self.source.slice(self.locate(&self.source.open()?, record)?))
        } else if record.size / MAX_NESTED_EXPANSION > record.packed_size {
            Err(invalid(format_args!(
                "it inflates to over {MAX_NESTED_EXPANSION} times its size, which is the limit"
            )))
        } else if let Some(copies) = &self.copies {
            check_size(record.size, limit)?;
            Ok(ArchiveBytes::unpacked(
                Unpacked::new(self.clone(), record.clone(), copies.clone()),
                record.size,
            ))
        } else {
            self.read(record, limit).map(ArchiveBytes::memory)
        }
    }

    fn locate(&self, source: &OpenArchiveBytes<'_>, record: &Record) -> io::Result<Range<u64>> {
        let mut header = [0; LOCAL_HEADER_BYTES];
        source.read_exact_at(&mut header, record.header_offset.min(self.source.size()))?;
        self.data_range(&header, record)
    }

    /// Where an entry's packed bytes are, given the fixed part of its local header.
    pub(super) fn data_range(&self, header: &[u8], record: &Record) -> io::Result<Range<u64>> {
        if record.encrypted {
            return Err(invalid("it is encrypted"));
        }
        if ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&record.method) {
            return Err(invalid(format_args!("its compression method, {}, is not supported", record.method)));
        }
        let length_at = |at: usize| u64::from(u16::from_le_bytes([header[at], header[at + 1]]));
        let start = record.header_offset + LOCAL_HEADER_BYTES as u64 + length_at(26) + length_at(28);
        let end = start.saturating_add(record.packed_size);
        if !header.starts_with(b"PK\x03\x04")
            || end > self.source.size()
            || record.size / MAX_EXPANSION > record.packed_size
        {
            return Err(invalid("it is corrupt (its header is wrong)"));
        }
        Ok(start..end)
    }
}

impl Record {
    pub(super) fn verify(&self, content: &[u8]) -> io::Result<()> {
        let mut crc = flate2::Crc::new();
        crc.update(content);
        if content.len() as u64 != self.size || crc.sum() != self.crc {
            return Err(invalid("it is corrupt (its size or checksum is wrong)"));
        }
        Ok(())
    }
}

impl Directory {
    fn push(&mut self, header: &ZipFileHeaderRecord<'_>) {
        let start = self.names.len();
        let path = header.file_path();
        let name = String::from_utf8_lossy(path.as_ref());
        // Some Windows tools write backslashes, and some write a leading `./` or `/`.
        let name = if name.contains('\\') { name.replace('\\', "/").into() } else { name };
        let name = name.trim_start_matches("./").trim_start_matches('/');
        self.names.push_str(name);
        self.by_name.push((hash(name), self.records.len() as u32));
        self.records.push(Record {
            name: start..self.names.len(),
            header_offset: header.local_header_offset(),
            packed_size: header.compressed_size_hint(),
            size: header.uncompressed_size_hint(),
            crc: header.crc32(),
            method: header.compression_method(),
            encrypted: header.flags().is_encrypted(),
        });
    }

    fn name(&self, record: &Record) -> &str {
        &self.names[record.name.clone()]
    }

    /// Of two entries with one name the last counts, as it does for the JVM.
    pub(super) fn find(&self, name: &str) -> Option<&Record> {
        let wanted = hash(name);
        let end = self.by_name.partition_point(|(hash, _)| *hash <= wanted);
        let candidates = self.by_name[..end].iter().rev().take_while(|(hash, _)| *hash == wanted);
        candidates.map(|(_, index)| &self.records[*index as usize]).find(|record| self.name(record) == name)
    }

    /// What follows `prefix` in each name that starts with it. Folder entries end in `/`.
    pub(super) fn names_under<'d>(&'d self, prefix: &str) -> impl Iterator<Item = &'d str> {
        self.records.iter().filter_map(move |record| self.name(record).strip_prefix(prefix))
    }
}

fn hash(name: &str) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}
