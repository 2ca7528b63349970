//! A Velocity template, parsed as each release reads it.
#![no_main]

use fuzz::assert_within;
use syntax::velocity::{Version, parse};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for template in Version::ALL.map(|version| parse(text, version)) {
        for reference in template.references() {
            assert_within(text, reference.span);
            assert_within(text, reference.name.span);
        }
        for error in &template.errors {
            assert_within(text, error.span);
            error.fix.iter().flat_map(|fix| &fix.edits).for_each(|edit| assert_within(text, edit.span));
        }
    }
});
