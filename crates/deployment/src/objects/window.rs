//! A sliding view of a byte stream that knows its offset and line.

use std::io::{self, Read};

use crate::definition::FIRST_READ;

/// Small enough to stay in the processor's cache while it is searched several times.
const STEADY_READ: usize = 128 << 10;
/// The longest tag that is held whole.
const MAX_TAG_BYTES: usize = 16 << 20;

/// Running out of input is an `UnexpectedEof` error.
pub(super) struct Window<R> {
    reader: R,
    buffer: Vec<u8>,
    filled: usize,
    cursor: usize,
    buffer_offset: u64,
    counted: usize,
    line_feeds: u64,
    returns: u64,
}

impl<R: Read> Window<R> {
    pub(super) fn new(reader: R, offset: u64) -> Self {
        Self {
            reader,
            buffer: Vec::new(),
            filled: 0,
            cursor: 0,
            buffer_offset: offset,
            counted: 0,
            line_feeds: 0,
            returns: 0,
        }
    }

    /// The bytes from the cursor on that have been read so far.
    pub(super) fn rest(&self) -> &[u8] {
        &self.buffer[self.cursor..self.filled]
    }

    pub(super) fn offset(&self) -> u64 {
        self.buffer_offset + self.cursor as u64
    }

    pub(super) fn advance(&mut self, count: usize) {
        self.cursor += count;
    }

    /// Line breaks before the cursor. Carriage returns count only until a line feed is met.
    pub(super) fn lines_before(&mut self) -> u64 {
        let uncounted = &self.buffer[self.counted..self.cursor];
        self.line_feeds += memchr::memchr_iter(b'\n', uncounted).count() as u64;
        self.counted = self.cursor;
        if self.line_feeds > 0 {
            return self.line_feeds;
        }
        self.returns += memchr::memchr_iter(b'\r', uncounted).count() as u64;
        self.returns
    }

    /// Reads more, keeping what lies at and after the cursor.
    pub(super) fn extend(&mut self) -> io::Result<()> {
        self.lines_before();
        self.buffer.copy_within(self.cursor..self.filled, 0);
        self.buffer_offset += self.cursor as u64;
        self.filled -= self.cursor;
        (self.cursor, self.counted) = (0, 0);
        if self.filled > MAX_TAG_BYTES {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "a tag is never closed"));
        }
        let size = (self.buffer.len() * 4).clamp(FIRST_READ, STEADY_READ).max(self.filled * 2);
        self.buffer.resize(size, 0);
        match self.reader.read(&mut self.buffer[self.filled..])? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            count => {
                self.filled += count;
                Ok(())
            }
        }
    }

    /// At least `count` bytes from the cursor on, unless the stream ends first.
    pub(super) fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        while self.rest().len() < count {
            match self.extend() {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => break,
                other => other?,
            }
        }
        Ok(self.rest())
    }

    pub(super) fn starts_with(&mut self, prefix: &[u8]) -> io::Result<bool> {
        Ok(self.peek(prefix.len())?.starts_with(prefix))
    }

    /// Moves the cursor to the next occurrence of `needle`.
    pub(super) fn skip_to(&mut self, needle: &[u8]) -> io::Result<()> {
        loop {
            if let Some(at) = memchr::memmem::find(self.rest(), needle) {
                self.advance(at);
                return Ok(());
            }
            self.advance(self.rest().len().saturating_sub(needle.len() - 1));
            self.extend()?;
        }
    }
}
