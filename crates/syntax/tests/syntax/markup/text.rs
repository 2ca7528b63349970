use syntax::text::{DecodeErrorKind, EncodeError, Encoding, LineIndex, Position, decode_plain, decode_xml};

use super::corners::corners;

#[test]
fn unchanged_text_keeps_its_bytes() {
    for (bytes, _) in corners() {
        let Ok(decoded) = decode_xml(&bytes) else { continue };
        match decoded.encode(&decoded.text) {
            Ok(encoded) => assert_eq!(encoded, bytes),
            Err(error) => assert!(decoded.text.contains('\u{FFFD}'), "{error}"),
        }
    }
}

#[test]
fn latin_1_is_not_windows_1252() {
    let read = |label: &str| {
        decode_xml([format!("<?xml version='1.0' encoding='{label}'?>").as_bytes(), b"\x80\xE9"].concat())
            .unwrap()
    };
    assert!(read("windows-1252").text.ends_with("€é"));
    assert!(read("ISO-8859-1").text.ends_with("\u{80}é"));
    assert_eq!(read("ISO-8859-1").encode("€"), Err(EncodeError::Unmappable("ISO-8859-1")));
}

#[test]
fn invalid_utf_8_is_placed_and_explained() {
    let error = decode_xml(b"<a>\r\n\xC3\xA9caf\xE9</a>").unwrap_err();
    assert_eq!(LineIndex::new(&error.text).position(error.span.start), Position { line: 2, column: 5 });
    assert!(error.message.contains("Windows-1252"));
}

#[test]
fn unreadable_files_are_named_as_such() {
    for (bytes, kind) in [
        (&b""[..], DecodeErrorKind::Empty),
        (b"\xEF\xBB\xBF", DecodeErrorKind::Empty),
        (b"PK\x03\x04\0\0", DecodeErrorKind::Binary),
        (b"\xFF\xFE<\0a", DecodeErrorKind::InvalidBytes),
        (b"<?xml version='1.0' encoding='UTF-16'?>", DecodeErrorKind::WrongDeclaration),
        (b"<?xml version='1.0' encoding='ANSI'?>", DecodeErrorKind::UnknownEncoding),
    ] {
        assert_eq!(decode_xml(bytes).unwrap_err().kind, kind);
    }
}

#[test]
fn plain_text_follows_its_byte_order_mark() {
    let decoded = decode_plain(b"\xFE\xFF\0x\0\xE9").unwrap();
    assert_eq!((decoded.text.as_str(), decoded.encoding, decoded.bom), ("xé", Encoding::Utf16Be, true));
}

#[test]
fn every_line_break_counts_once() {
    let text = "a\r\nb\rc\néd";
    let lines = LineIndex::new(text);
    assert_eq!(lines.position(9), Position { line: 4, column: 2 });
    assert_eq!(lines.position(99), Position { line: 4, column: 3 });
    let all: Vec<_> =
        (0..6).filter_map(|line| lines.line_span(line)).map(|span| &text[span.range()]).collect();
    assert_eq!(all, ["a", "b", "c", "éd"]);
    assert_eq!(lines.line_break(), "\r\n");
}

#[test]
fn columns_count_characters_however_long_the_line() {
    let line = "aé€😀".repeat(1024);
    let text = format!("é\n{line}");
    let lines = LineIndex::new(&text);
    let offsets = line.char_indices().map(|(offset, _)| offset).chain([line.len()]);
    for (column, offset) in (1..).zip(offsets) {
        assert_eq!(lines.position(offset as u32 + 3), Position { line: 2, column });
    }
}
