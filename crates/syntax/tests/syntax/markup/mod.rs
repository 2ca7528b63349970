//! Tests of decoding, source maps, suggestions, XML and DTDs.

mod corners;
mod dtd;
mod mutate;
mod properties;
mod repair;
mod source_map;
mod suggest;
mod text;
mod xml;

use syntax::Span;
use syntax::dtd::Dtd;

const DTD: &str = include_str!("fixtures/shop.dtd");
const RULE: &str = include_str!("fixtures/rule.xml");

fn shop() -> Dtd {
    Dtd::parse(DTD).unwrap()
}

/// The first place where `part` stands in `text`.
fn find(text: &str, part: &str) -> Span {
    let start = text.find(part).unwrap();
    Span::new(start, start + part.len())
}
