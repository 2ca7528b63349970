//! A DTD, parsed and then used to validate a document and to write skeletons.
#![no_main]

use fuzz::assert_within;
use syntax::dtd::Dtd;
use syntax::xml::parse;

const RULE: &str = include_str!("../../crates/syntax/tests/syntax/markup/fixtures/rule.xml");

libfuzzer_sys::fuzz_target!(|text: &str| match Dtd::parse(text) {
    Err(error) => assert_within(text, error.span),
    Ok(dtd) => {
        let rule = parse(RULE).expect("the fixture is well-formed");
        dtd.validate(&rule).iter().for_each(|violation| assert_within(RULE, violation.span));
        for skeleton in dtd.elements().filter_map(|element| element.skeleton()) {
            let Ok(tree) = parse(&skeleton) else { continue };
            dtd.validate(&tree).iter().for_each(|violation| assert_within(&skeleton, violation.span));
        }
    }
});
