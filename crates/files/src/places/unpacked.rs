//! An archive that lies compressed inside another, read from a copy in the cache folder.
//!
//! Its directory is at its end, so without a copy every start would inflate all of it.

use std::sync::{Arc, OnceLock};
use std::{fs, io};

use super::archive::{Archive, Record};
use super::{MAX_FILE_BYTES, invalid};
use crate::DiskCache;

pub(super) const EXTENSION: &str = "unpacked";

pub(super) struct Unpacked {
    outer: Arc<Archive>,
    record: Record,
    cache: DiskCache,
    /// Set once the copy has been found missing or damaged.
    renewed: OnceLock<Renewal>,
}

enum Renewal {
    Saved,
    InMemory(Vec<u8>),
    Failed(String),
}

pub(super) enum Opened<'u> {
    Copy(fs::File),
    Memory(&'u [u8]),
}

impl Unpacked {
    pub(super) fn new(outer: Arc<Archive>, record: Record, cache: DiskCache) -> Self {
        Self { outer, record, cache, renewed: OnceLock::new() }
    }

    pub(super) fn open(&self) -> io::Result<Opened<'_>> {
        if let Some(copy) = self.renewed.get().is_none().then(|| self.copy()).flatten() {
            return Ok(Opened::Copy(copy));
        }
        match self.renewed.get_or_init(|| self.renew()) {
            Renewal::InMemory(bytes) => Ok(Opened::Memory(bytes)),
            Renewal::Failed(cause) => Err(invalid(cause)),
            Renewal::Saved => match self.copy() {
                Some(copy) => Ok(Opened::Copy(copy)),
                None => {
                    self.cache.write(self.key(), &[&self.inflate()?])?;
                    fs::File::open(self.cache.path_of(self.key())).map(Opened::Copy)
                }
            },
        }
    }

    /// For after a read has failed, which may be the copy's fault. Returns whether it is worth trying again.
    pub(super) fn distrust(&self) -> bool {
        !matches!(self.renewed.get_or_init(|| self.renew()), Renewal::Failed(_))
    }

    fn copy(&self) -> Option<fs::File> {
        let copy = fs::File::open(self.cache.path_of(self.key())).ok()?;
        (copy.metadata().ok()?.len() == self.record.size).then_some(copy)
    }

    fn renew(&self) -> Renewal {
        match self.inflate() {
            Ok(bytes) if self.cache.write(self.key(), &[&bytes]).is_ok() => Renewal::Saved,
            Ok(bytes) => Renewal::InMemory(bytes),
            Err(error) => Renewal::Failed(error.to_string()),
        }
    }

    fn inflate(&self) -> io::Result<Vec<u8>> {
        self.outer.read(&self.record, MAX_FILE_BYTES)
    }

    fn key(&self) -> u64 {
        self.record.size << 32 | u64::from(self.record.crc)
    }
}
