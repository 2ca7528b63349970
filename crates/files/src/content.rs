//! A file's bytes, kept for many searches.
//!
//! After a few searches it gets a Bloom filter of its eight-byte pieces, with which most later ones read nothing.
//! A piece starts at every fourth byte, so a phrase that occurs holds a row of them at one of four offsets.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use memchr::memmem::Finder;

const PIECE_BYTES: usize = 8;
const STRIDE: usize = 4;
/// Making the filter costs about as much as this many searches.
const UNFILTERED_SEARCHES: u32 = 3;

pub struct Content {
    bytes: Vec<u8>,
    searches: AtomicU32,
    /// About one bit for each byte. Its length is a power of two.
    filter: OnceLock<Box<[u64]>>,
}

/// Bytes to look for in many files.
pub struct Phrase<'p> {
    finder: Finder<'p>,
    /// For each offset, the hashes of its pieces. A short phrase has none at some, and passes every filter.
    pieces: [Vec<usize>; STRIDE],
}

impl<'p> Phrase<'p> {
    pub fn new(text: &'p str) -> Self {
        let from = |offset| hashes(text.as_bytes().get(offset..).unwrap_or_default()).collect();
        Self { finder: Finder::new(text), pieces: std::array::from_fn(from) }
    }
}

impl Content {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, searches: AtomicU32::new(0), filter: OnceLock::new() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn contains(&self, phrase: &Phrase<'_>) -> bool {
        let may_occur = |filter: &[u64]| {
            let is_set = |&hash: &usize| filter[(hash / 64) & (filter.len() - 1)] >> (hash % 64) & 1 == 1;
            phrase.pieces.iter().any(|row| row.iter().all(is_set))
        };
        self.filter().is_none_or(may_occur) && phrase.finder.find(&self.bytes).is_some()
    }

    fn filter(&self) -> Option<&[u64]> {
        if self.filter.get().is_none() && self.searches.fetch_add(1, Ordering::Relaxed) < UNFILTERED_SEARCHES
        {
            return None;
        }
        Some(self.filter.get_or_init(|| {
            let words = (self.bytes.len() / 64).next_power_of_two();
            let mut filter = vec![0; words];
            hashes(&self.bytes).for_each(|hash| filter[(hash / 64) & (words - 1)] |= 1 << (hash % 64));
            filter.into()
        }))
    }
}

fn hashes(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let pieces = bytes.array_windows::<PIECE_BYTES>().step_by(STRIDE);
    pieces.map(|&piece| (u64::from_le_bytes(piece).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize)
}
