//! Bytes to text and back, and offsets to lines.

mod declaration;
mod decode;
mod display;
mod encoding;
mod lines;
mod wording;

pub(crate) use declaration::is_encoding_name;
pub use decode::{DecodeError, DecodeErrorKind, Decoded, MAX_INPUT_BYTES, decode_plain, decode_xml};
pub use display::steers_display;
pub use encoding::{EncodeError, Encoding};
pub(crate) use lines::indentation;
pub use lines::{LineIndex, Position};
pub use wording::{listed, words};
