//! The text of a `.properties` file.
#![no_main]

use fuzz::assert_within;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let properties = syntax::properties::parse(text);
    let spans = properties.iter().flat_map(|property| [property.key_span, property.value_span]);
    spans.clone().for_each(|span| assert_within(text, span));
    assert!(spans.flat_map(|span| [span.start, span.end]).is_sorted());
});
