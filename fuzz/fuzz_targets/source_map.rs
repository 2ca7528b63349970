//! Two decoding steps of any shape, whose composed map must agree with taking them one at a time.
#![no_main]

use fuzz::assert_within;
use syntax::Span;
use syntax::source_map::{Builder, Mapped};

const INPUT: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// Each byte of `plan` drops, replaces or copies a stretch. Replacements write `#`.
fn step(input: &str, plan: &[u8]) -> Mapped {
    let mut builder = Builder::starting_at(0);
    for choice in plan.iter().copied().map(usize::from) {
        let rest = &input[builder.position()..];
        let length = (choice >> 2 & 7).min(rest.len());
        match choice & 3 {
            0 => builder.gap(length),
            1 if length > 0 => builder.replace(length, &"#".repeat(choice >> 5)),
            _ => builder.copy(&rest[..length]),
        }
    }
    builder.finish()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [start, length, plans @ ..] = bytes else { return };
    let (first_plan, second_plan) = plans.split_at(plans.len() / 2);
    let first = step(INPUT, first_plan);
    let second = step(&first.text, second_plan);
    let composed = second.clone().compose(&first.map);
    let start = usize::from(*start).min(second.text.len());
    let span = Span::new(start, (start + usize::from(*length)).min(second.text.len()));
    let origin = composed.map.to_input(span);
    assert_within(INPUT, origin);
    if span.is_empty() {
        return;
    }
    assert_eq!(origin, first.map.to_input(second.map.to_input(span)));
    let part = composed.slice(span);
    assert_eq!(part.map.to_input(Span::new(0, part.text.len())), origin);
    if let Some(exact) = composed.map.to_input_exact(span).filter(|_| !part.text.contains('#')) {
        assert_eq!(INPUT[exact.range()], part.text);
    }
});
