//! A bare script, parsed and then analysed.
#![no_main]

use deployment::{BareScript, Document};
use fuzz::{assert_sound_analysis, assert_within};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let script = syntax::bsh::parse(text);
    for node in script.body.iter().flat_map(|&id| script.descendants(id)) {
        assert_within(text, script.span(node));
    }
    let bare = BareScript { rule_type: Some("Correlation".to_owned()), ..BareScript::default() };
    assert_sound_analysis(&Document::script(text, bare));
});
