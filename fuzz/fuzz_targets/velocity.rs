//! A Velocity template, parsed as each release reads it, and then analysed as the body of an email.
#![no_main]

use deployment::Document;
use fuzz::{assert_sound_analysis, assert_within};
use syntax::velocity::{Version, parse};
use syntax::xml::escape_text;

const SIGNATURE: &str = "<Signature><Inputs><Argument name='a' type='Identity'/><Argument name='b' type='Link' multi='true'/></Inputs></Signature>";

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
    let email =
        format!("<EmailTemplate name='Fuzz'>{SIGNATURE}<Body>{}</Body></EmailTemplate>", escape_text(text));
    assert_sound_analysis(&Document::from_bytes("input.xml", email.as_bytes()));
});
