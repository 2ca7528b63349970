//! A file's bytes, decoded, parsed and analysed.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::assert_sound_analysis(&deployment::Document::from_bytes("input.xml", bytes));
});
