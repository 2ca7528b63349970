//! Java properties files.

use deployment::ssb::read_properties;
use files::File;
use syntax::properties::parse;

use crate::fixture::Fixture;

#[test]
fn keys_and_values_are_read_as_java_reads_them() {
    let text = "# comment \\\n a = 1 \n! other\nb:2\r\nc 3\rd\n\ne\\ f\\=g==h\ni=one, \\\r\n    # two\\\\\n\
                j=\\t\\u00e9\\uD83D\\uDE00\\q\nk\\\n  l=C:\\users\nm=\\";
    let pairs: Vec<_> =
        parse(text).into_iter().map(|property| format!("{}|{}", property.key, property.value)).collect();
    assert_eq!(
        pairs,
        ["a|1 ", "b|2", "c|3", "d|", "e f=g|=h", "i|one, # two\\", "j|\té😀q", "kl|C:users", "m|"]
    );
}

#[test]
fn positions_cover_the_text_as_written_and_debug_hides_the_value() {
    let text = "#é\n  key = hun\\\n ter2\n";
    let [property] = &parse(text)[..] else { panic!("one property") };
    assert_eq!(
        (&text[property.key_span.range()], &text[property.value_span.range()]),
        ("key", "hun\\\n ter2")
    );
    assert!(!format!("{property:?}").contains("hunter2"));
}

#[test]
fn each_way_of_saving_gives_the_same_value() {
    let utf16: Vec<u8> = "\u{feff}k=é".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let fixture = Fixture::new();
    for bytes in [&b"k=\xe9"[..], "k=é".as_bytes(), "\u{feff}k=é".as_bytes(), &utf16] {
        let properties = read_properties(&File::on_disk(fixture.write("a.properties", bytes))).unwrap();
        assert_eq!((properties[0].key.as_str(), properties[0].value.as_str()), ("k", "é"));
    }
    assert!(
        read_properties(&File::on_disk(fixture.write("a.properties", "\0\0")))
            .unwrap_err()
            .cause
            .contains("binary")
    );
}

#[test]
fn any_text_parses_to_spans_inside_it() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let text: String = (0..random.usize(..16))
            .map(|_| random.choice(['\\', 'u', '0', 'é', '=', ' ', '\r', '\n', '#']).unwrap())
            .collect();
        for property in parse(&text) {
            assert!(
                text.get(property.key_span.range()).and(text.get(property.value_span.range())).is_some(),
                "{text:?}"
            );
        }
    }
}
