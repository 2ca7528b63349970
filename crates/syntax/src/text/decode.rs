//! Chooses a file's encoding as the JDK's XML parser does, and says why a file cannot be read.

use std::borrow::Cow;

use super::declaration::declared_encoding;
use super::{EncodeError, Encoding};
use crate::Span;

pub const MAX_INPUT_BYTES: usize = 1 << 30;
/// How far into a file we look for the XML declaration, and for the NUL bytes of a binary file.
const HEAD_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// Without the byte-order mark. Line breaks are as saved.
    pub text: String,
    pub encoding: Encoding,
    pub bom: bool,
    /// Whether encoding `text` gives the original bytes.
    reversible: bool,
}

impl Decoded {
    /// The bytes of `text`, saved the way the original was. Unchanged text keeps its bytes.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>, EncodeError> {
        if !self.reversible {
            return Err(EncodeError::Lossy(self.encoding.name()));
        }
        let body = self.encoding.encode(text).ok_or(EncodeError::Unmappable(self.encoding.name()))?;
        Ok([if self.bom { self.encoding.byte_order_mark() } else { &[] }, &body].concat())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeErrorKind {
    Empty,
    Binary,
    InvalidBytes,
    /// The declaration names one encoding and the file is saved in another.
    WrongDeclaration,
    UnknownEncoding,
    TooLarge,
}

impl DecodeErrorKind {
    /// Whether Java refuses the file too. It knows more encodings than we do, and has no size limit.
    pub fn is_certain(self) -> bool {
        !matches!(self, Self::UnknownEncoding | Self::TooLarge)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct DecodeError {
    pub kind: DecodeErrorKind,
    pub message: String,
    /// The best reading of the file, to show the place in. Empty when there is nothing to show.
    pub text: String,
    /// The place in `text`.
    pub span: Span,
}

impl DecodeError {
    fn of_file(kind: DecodeErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), text: String::new(), span: Span::default() }
    }
}

/// Decodes an XML file: by its byte-order mark and its declaration, else as UTF-8.
pub fn decode_xml<'b>(bytes: impl Into<Cow<'b, [u8]>>) -> Result<Decoded, DecodeError> {
    let saved = Saved::detect(bytes.into())?;
    let head = saved.encoding.decode(&saved.body[..saved.body.len().min(HEAD_BYTES)]).0.into_owned();
    if head.starts_with('\u{FEFF}') {
        let message = "the file starts with two byte-order marks; save it as UTF-8 without one";
        return Err(DecodeError::of_file(DecodeErrorKind::InvalidBytes, message));
    }
    let Some(span) = declared_encoding(&head) else { return saved.decode(XML_ADVICE) };
    let (kind, message) = match Encoding::for_label(&head[span.range()]) {
        Some(declared) if !declared.is_utf16() && !saved.encoding.is_utf16() => {
            return Saved { encoding: declared, ..saved }.decode(XML_ADVICE);
        }
        Some(declared) if saved.is_utf16_as(declared, &head[span.range()]) => {
            return saved.decode(XML_ADVICE);
        }
        Some(_) => (
            DecodeErrorKind::WrongDeclaration,
            format!(
                "the file is saved as {}, but its XML declaration names another encoding; \
                 save it as UTF-8 and declare `UTF-8`",
                saved.encoding.name()
            ),
        ),
        None => (
            DecodeErrorKind::UnknownEncoding,
            "the XML declaration names an unknown encoding; save the file as UTF-8 and declare `UTF-8`"
                .into(),
        ),
    };
    Err(DecodeError { kind, message, text: saved.encoding.decode(&saved.body).0.into_owned(), span })
}

/// Decodes a file that cannot name its encoding, such as a bare script: by its byte-order mark, else as UTF-8.
pub fn decode_plain<'b>(bytes: impl Into<Cow<'b, [u8]>>) -> Result<Decoded, DecodeError> {
    Saved::detect(bytes.into())?.decode("save it as UTF-8")
}

const XML_ADVICE: &str = "save it as UTF-8, or name its real encoding in the XML declaration";

/// What the first bytes of a file tell.
struct Saved<'b> {
    encoding: Encoding,
    bom: bool,
    /// Where it is owned and UTF-8, it becomes the text without a copy.
    body: Cow<'b, [u8]>,
}

impl<'b> Saved<'b> {
    fn detect(bytes: Cow<'b, [u8]>) -> Result<Self, DecodeError> {
        if bytes.len() > MAX_INPUT_BYTES {
            let message = format!("the file is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20);
            return Err(DecodeError::of_file(DecodeErrorKind::TooLarge, message));
        }
        let (encoding, bom) = match *bytes {
            [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] | [b'<', 0, 0, 0, ..] | [0, 0, 0, b'<', ..] => {
                let message = "the file is saved as UTF-32; save it as UTF-8";
                return Err(DecodeError::of_file(DecodeErrorKind::UnknownEncoding, message));
            }
            [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, true),
            [0xFF, 0xFE, ..] => (Encoding::Utf16Le, true),
            [0xFE, 0xFF, ..] => (Encoding::Utf16Be, true),
            [b'<', 0, b'?', 0, ..] => (Encoding::Utf16Le, false),
            [0, b'<', 0, b'?', ..] => (Encoding::Utf16Be, false),
            _ => (Encoding::Utf8, false),
        };
        let body = if bom { bytes[encoding.byte_order_mark().len()..].to_vec().into() } else { bytes };
        if body.is_empty() {
            return Err(DecodeError::of_file(DecodeErrorKind::Empty, "the file is empty"));
        }
        let head = &body[..body.len().min(HEAD_BYTES)];
        if !encoding.is_utf16() && head.contains(&0) && !head.starts_with(b"<?xml") {
            let message = "the file is binary, or UTF-16 without a byte-order mark: it holds NUL bytes";
            return Err(DecodeError::of_file(DecodeErrorKind::Binary, message));
        }
        Ok(Self { encoding, bom, body })
    }

    /// Whether the file is UTF-16 in the byte order that the label names, if it names one.
    fn is_utf16_as(&self, declared: Encoding, label: &str) -> bool {
        let either_order = declared == Encoding::Utf16Be && !label.eq_ignore_ascii_case(declared.name());
        self.encoding.is_utf16() && (declared == self.encoding || either_order)
    }

    fn decode(self, advice: &str) -> Result<Decoded, DecodeError> {
        let Self { encoding, bom, body } = self;
        let body = match body {
            Cow::Owned(bytes) if encoding == Encoding::Utf8 => match String::from_utf8(bytes) {
                Ok(text) => return Ok(Decoded { text, encoding, bom, reversible: true }),
                Err(error) => error.into_bytes().into(),
            },
            body => body,
        };
        let (text, fault) = encoding.decode(&body);
        let text = text.into_owned();
        let Some(at) = fault else {
            let reversible =
                !matches!(encoding, Encoding::Legacy(_)) || encoding.encode(&text).as_deref() == Some(&body);
            return Ok(Decoded { text, encoding, bom, reversible });
        };
        let span = Span::new(at, text.ceil_char_boundary(at + 1));
        let cause = match encoding {
            Encoding::Ascii => format!("the file declares an encoding without accents; {advice}"),
            _ if span.end as usize == text.len() => "the file seems to be cut off inside a character".into(),
            Encoding::Utf8 => format!("the file was probably saved as Windows-1252 (\"ANSI\"); {advice}"),
            _ => "the file seems to be damaged".into(),
        };
        let message = format!("this character is not valid {}: {cause}", encoding.name());
        Err(DecodeError { kind: DecodeErrorKind::InvalidBytes, message, text, span })
    }
}
