use syntax::Span;
use syntax::source_map::{Builder, Mapped};

use super::find;

const INPUT: &str = "a %%T%% b[]c";

fn substituted() -> Mapped {
    let mut builder = Builder::starting_at(0);
    builder.copy("a ");
    builder.replace("%%T%%".len(), "one two");
    builder.copy(" b");
    builder.gap("[]".len());
    builder.copy("c");
    builder.finish()
}

#[test]
fn a_replacement_maps_whole_and_is_exact_only_whole() {
    let Mapped { text, map } = substituted();
    assert_eq!(text, "a one two bc");
    assert_eq!(map.to_input(find(&text, "two")), find(INPUT, "%%T%%"));
    assert_eq!(map.to_input_exact(find(&text, "two")), None);
    assert_eq!(map.to_input_exact(Span::empty_at(4)), None);
    assert_eq!(map.to_input_exact(Span::empty_at(2)), Some(Span::empty_at(2)));
    assert_eq!(map.to_input_exact(find(&text, "one two b")), Some(find(INPUT, "%%T%% b")));
}

#[test]
fn a_gap_is_covered_but_never_edited() {
    let Mapped { text, map } = substituted();
    assert_eq!(map.to_input(find(&text, "bc")), find(INPUT, "b[]c"));
    assert_eq!(map.to_input_exact(find(&text, "bc")), None);
    assert_eq!(map.to_input(Span::empty_at(99)), Span::empty_at(INPUT.len()));
}

#[test]
fn part_of_a_replacement_stays_inexact_when_sliced_or_composed() {
    let whole = substituted();
    let span = find(&whole.text, "two b");
    for part in [whole.slice(span), Mapped::verbatim("two b", span.start as usize).compose(&whole.map)] {
        assert_eq!(part.map.to_input(Span::new(0, 3)), find(INPUT, "%%T%%"));
        assert_eq!(part.map.to_input_exact(Span::new(0, 3)), None);
        assert_eq!(part.map.to_input_exact(Span::empty_at(0)), None);
        assert_eq!(part.map.to_input_exact(Span::new(4, 5)), Some(find(INPUT, "b")));
    }
}
