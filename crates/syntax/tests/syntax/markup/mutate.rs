//! Seeded single edits of an XML document, shared with the comparison against the JDK.

use fastrand::Rng;
use syntax::Span;
use syntax::xml::{self, Element};

const SCRAPS: &[&str] = &[
    "<",
    ">",
    "&",
    "&&",
    "\"",
    "'",
    "/",
    "=",
    " ",
    "\r\n",
    "\r",
    "x",
    "é",
    "\u{1}",
    "\u{A0}",
    "\u{FEFF}",
    "--",
    "]]>",
    "<![CDATA[",
    "<![CDATA[ ]]>",
    "<!-- c -->",
    "<?pi x?>",
    "&amp;",
    "&nbsp;",
    "&#10;",
    "&#0;",
    "<null/>",
    "[",
    ":",
];
const ATTRIBUTES: &[&str] =
    &[" name='x'", " type='x'", " colour='x'", " xmlns='x'", " xml:lang='en'", " a:b='x'"];

pub fn mutate(text: &str, rng: &mut Rng) -> String {
    let structural = xml::parse(text).ok().filter(|_| rng.u8(..10) < 7).map(|tree| {
        let elements: Vec<_> = [tree.root()].into_iter().chain(tree.root().descendants()).collect();
        edit_structure(elements[rng.usize(..elements.len())], elements[rng.usize(..elements.len())], rng)
    });
    let (span, replacement) = structural.unwrap_or_else(|| edit_characters(text, rng));
    [&text[..span.start as usize], &replacement, &text[span.end as usize..]].concat()
}

fn edit_characters(text: &str, rng: &mut Rng) -> (Span, String) {
    // The prolog is a sliver of a real file, and has rules of its own.
    let reach = if rng.u8(..3) == 0 { text.len().min(120) } else { text.len() };
    let at = text.floor_char_boundary(rng.usize(..=reach));
    match rng.u8(..8) {
        0 => (Span::new(at, text.len()), String::new()),
        1..=3 => (Span::new(at, text.ceil_char_boundary(at + 1)), String::new()),
        _ => (Span::empty_at(at), pick(SCRAPS, rng)),
    }
}

fn edit_structure(element: Element, other: Element, rng: &mut Rng) -> (Span, String) {
    let source = |span: Span| element.tree().source()[span.range()].to_owned();
    let (whole, after_name) = (element.span(), Span::empty_at(element.name_span().end as usize));
    match (rng.u8(..12), rng.choice(element.attributes().collect::<Vec<_>>())) {
        (0, Some(attribute)) => (attribute.span, String::new()),
        (1, Some(attribute)) => (attribute.name_span, attribute.name.to_uppercase()),
        (2, Some(attribute)) => (attribute.value_span, pick(&["", "true", " true ", "True", "a1"], rng)),
        (3, _) => (after_name, pick(ATTRIBUTES, rng)),
        (4, _) => (whole, source(whole).repeat(2)),
        (5, _) => (whole, source(other.span()) + &source(whole)),
        (6, _) => (whole, source(element.content_span())),
        (7, _) => (whole, source(whole).replace(element.name(), other.name())),
        (8, _) => (whole, format!("<{0}>{1}</{0}>", element.name(), pick(SCRAPS, rng))),
        (9, _) => (whole, pick(SCRAPS, rng) + &source(whole)),
        (10, _) => (
            element.content_span(),
            element.children().fold(String::new(), |all, child| source(child.span()) + &all),
        ),
        _ => (whole, String::new()),
    }
}

fn pick(options: &[&str], rng: &mut Rng) -> String {
    options[rng.usize(..options.len())].to_owned()
}
