//! The encodings we read and write, under the names that Java gives them.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    /// ISO-8859-1 proper. Browsers, and so `encoding_rs`, take that name to mean Windows-1252.
    Latin1,
    Ascii,
    /// Windows-1252, Shift_JIS and the like. Java reads bytes that these do not define as U+FFFD.
    Legacy(&'static encoding_rs::Encoding),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncodeError {
    #[error("the new text holds a character that {0} cannot store")]
    Unmappable(&'static str),
    #[error("rewriting the file as {0} would change bytes outside the edit")]
    Lossy(&'static str),
}

impl Encoding {
    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "UTF-8",
            Self::Utf16Le => "UTF-16LE",
            Self::Utf16Be => "UTF-16BE",
            Self::Latin1 => "ISO-8859-1",
            Self::Ascii => "US-ASCII",
            Self::Legacy(encoding) => encoding.name(),
        }
    }

    /// The encoding that an XML declaration names. Plain `UTF-16` is taken as big-endian.
    pub(super) fn for_label(label: &str) -> Option<Self> {
        let label = label.to_ascii_lowercase();
        Some(match label.as_str() {
            "utf-8" => Self::Utf8,
            // Java's own name bypasses the XML parser's strict reader.
            "utf8" => Self::Legacy(encoding_rs::UTF_8),
            "utf-16" | "utf-16be" | "iso-10646-ucs-2" => Self::Utf16Be,
            "utf-16le" => Self::Utf16Le,
            "us-ascii" | "ascii" | "us" | "iso646-us" | "ansi_x3.4-1968" => Self::Ascii,
            "iso-8859-1" | "iso_8859-1" | "iso8859-1" | "iso8859_1" | "iso_8859_1" | "latin1" | "l1"
            | "cp819" | "ibm819" | "csisolatin1" | "iso-ir-100" => Self::Latin1,
            _ => {
                let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
                (encoding.output_encoding() != encoding_rs::UTF_8).then_some(Self::Legacy(encoding))?
            }
        })
    }

    pub(super) fn is_utf16(self) -> bool {
        matches!(self, Self::Utf16Le | Self::Utf16Be)
    }

    pub(super) fn byte_order_mark(self) -> &'static [u8] {
        match self {
            Self::Utf16Le => b"\xFF\xFE",
            Self::Utf16Be => b"\xFE\xFF",
            _ => b"\xEF\xBB\xBF",
        }
    }

    /// The text, and the offset in it of the first character that Java would refuse.
    pub(super) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, Option<usize>) {
        let strictly = |encoding: &'static encoding_rs::Encoding| {
            let (text, malformed) = encoding.decode_without_bom_handling(bytes);
            let fault = malformed.then(|| {
                let mut valid = String::with_capacity(text.len() + char::MAX.len_utf8());
                let mut decoder = encoding.new_decoder_without_bom_handling();
                let _stopped_at_fault = decoder.decode_to_string_without_replacement(bytes, &mut valid, true);
                valid.len()
            });
            (text, fault)
        };
        match self {
            Self::Utf8 => strictly(encoding_rs::UTF_8),
            Self::Utf16Le => strictly(encoding_rs::UTF_16LE),
            Self::Utf16Be => strictly(encoding_rs::UTF_16BE),
            Self::Latin1 => (encoding_rs::mem::decode_latin1(bytes), None),
            Self::Ascii => (String::from_utf8_lossy(bytes), bytes.iter().position(|byte| !byte.is_ascii())),
            Self::Legacy(encoding) => (encoding.decode_without_bom_handling(bytes).0, None),
        }
    }

    pub(super) fn encode(self, text: &str) -> Option<Cow<'_, [u8]>> {
        match self {
            Self::Utf8 => Some(text.as_bytes().into()),
            Self::Utf16Le => Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            Self::Utf16Be => Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
            Self::Latin1 => {
                encoding_rs::mem::is_str_latin1(text).then(|| encoding_rs::mem::encode_latin1_lossy(text))
            }
            Self::Ascii => text.is_ascii().then(|| text.as_bytes().into()),
            Self::Legacy(encoding) => {
                let (bytes, _, unmappable) = encoding.encode(text);
                (!unmappable).then_some(bytes)
            }
        }
    }
}
