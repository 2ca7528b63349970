//! Seeded edits for the property tests of the parsers.

use fastrand::Rng;

pub fn splice(rng: &mut Rng, into: &str, from: &str) -> String {
    let mut cut = |text: &str| text.floor_char_boundary(rng.usize(..=text.len()));
    let (at, start) = (cut(into), cut(from));
    let end = from.floor_char_boundary(start + rng.usize(..12));
    let resume = into.floor_char_boundary(at + rng.usize(..4));
    format!("{}{}{}", &into[..at], &from[start..end], &into[resume..])
}
