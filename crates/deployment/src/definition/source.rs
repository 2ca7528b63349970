//! Reads the bytes of an XML file, from any offset and in whatever encoding it was saved.

use std::borrow::Cow;
use std::fs;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use files::{Content, File, WatchedFile};
use smol_str::SmolStr;
use syntax::text::{MAX_INPUT_BYTES, decode_xml};

/// Enough for the head of a file that holds one object, which is all that is read of it.
pub(crate) const FIRST_READ: usize = 2 << 10;

/// Offsets count the file's own bytes, or for UTF-16 and unsaved buffers, those of its text in UTF-8.
pub(crate) struct XmlSource<'a> {
    pub(crate) file: &'a File,
    pub(crate) size: u64,
    /// The whole file, unless it is streamed.
    head: Cow<'a, [u8]>,
    /// The XML declaration, which says how to decode what follows.
    declaration: Vec<u8>,
    stream: Option<(&'a Path, fs::File)>,
}

impl<'a> XmlSource<'a> {
    pub(crate) fn open(watched: &'a WatchedFile) -> files::Result<Self> {
        let file = &watched.file;
        let kept = watched.kept_content().map(Content::bytes);
        let size = match kept {
            Some(bytes) => bytes.len() as u64,
            None => watched.confirm()?.size,
        };
        let of_text = |text: Vec<u8>| Self {
            file,
            size: text.len() as u64,
            head: text.into(),
            declaration: Vec::new(),
            stream: None,
        };
        if let Some(text) = file.unsaved_text() {
            return Ok(of_text(text.into()));
        }
        let read_whole = || file.read_at_most(MAX_INPUT_BYTES as u64);
        let (head, stream) = match (kept, file.disk_path()) {
            (Some(bytes), _) => (Cow::Borrowed(bytes), None),
            (None, Some(path)) => {
                let mut head = Vec::with_capacity(FIRST_READ);
                let opened = fs::File::open(path).and_then(|stream| {
                    (&stream).take(size.min(FIRST_READ as u64)).read_to_end(&mut head).map(|_| stream)
                });
                (head.into(), Some((path, opened.map_err(|error| files::Error::new(file, error))?)))
            }
            (None, None) => (read_whole()?.into(), None),
        };
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b'<', 0, ..] | [0, b'<', ..] = head[..] {
            return Ok(of_text(best_reading(&read_whole()?).into_owned().into_bytes()));
        }
        let declaration =
            head.split_inclusive(|&byte| byte == b'>').next().filter(|tag| tag.ends_with(b"?>"));
        Ok(Self { file, size, declaration: declaration.unwrap_or_default().to_vec(), head, stream })
    }

    /// The bytes from `offset` on. Reading from the start goes on from the head, so it works once.
    pub(crate) fn read_from(&self, offset: u64) -> io::Result<Box<dyn Read + '_>> {
        Ok(match &self.stream {
            None => Box::new(self.head.get(offset as usize..).unwrap_or_default()),
            Some((_, stream)) if offset == 0 => Box::new(self.head.as_ref().chain(stream)),
            Some((path, _)) => {
                let mut stream = fs::File::open(path)?;
                stream.seek(SeekFrom::Start(offset))?;
                Box::new(stream)
            }
        })
    }

    pub(crate) fn bytes(&self, range: Range<u64>) -> io::Result<Cow<'_, [u8]>> {
        let end = range.end.min(self.size);
        if let Some(bytes) = self.head.get(range.start as usize..end as usize) {
            return Ok(bytes.into());
        }
        let mut bytes = Vec::with_capacity(end.saturating_sub(range.start) as usize);
        self.read_from(range.start)?.take(range.end - range.start).read_to_end(&mut bytes)?;
        Ok(bytes.into())
    }

    /// Decodes a part of the file.
    pub(crate) fn decode<'p>(&self, part: Cow<'p, [u8]>) -> Cow<'p, str> {
        if part.is_ascii() {
            return match part {
                Cow::Borrowed(bytes) => str::from_utf8(bytes).unwrap_or_default().into(),
                Cow::Owned(bytes) => String::from_utf8(bytes).unwrap_or_default().into(),
            };
        }
        let mut text = best_reading(&[&self.declaration, &*part].concat()).into_owned();
        let declaration_end = text.find("?>").filter(|_| !self.declaration.is_empty());
        text.drain(..declaration_end.map_or(0, |at| at + 2));
        text.into()
    }

    /// An attribute's value, from the bytes between its quotes.
    pub(crate) fn attribute(&self, raw: &[u8]) -> SmolStr {
        let is_plain = |byte: &u8| (b' '..=b'~').contains(byte) && *byte != b'&';
        if raw.iter().all(is_plain) {
            return String::from_utf8_lossy(raw).as_ref().into();
        }
        unescape(&self.decode(raw.into()))
    }
}

/// The value of an attribute as written between its quotes; unchanged when that is not well-formed.
pub(crate) fn unescape(written: &str) -> SmolStr {
    let element = format!("<a v=\"{}\"/>", written.replace('"', "&quot;"));
    let parsed =
        syntax::xml::parse(&element).ok().and_then(|tree| tree.root().attribute("v").map(SmolStr::new));
    parsed.unwrap_or_else(|| written.into())
}

/// A badly encoded file still names its objects; checking that file is what reports the fault.
pub(crate) fn best_reading(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        // Nearly every file is ASCII, which reads the same in all encodings but UTF-16, and needs no copy.
        Ok(text) if text.is_ascii() && !text.bytes().take(4).any(|byte| byte == 0) => text.into(),
        _ => decode_xml(bytes).map_or_else(|error| error.text, |decoded| decoded.text).into(),
    }
}
