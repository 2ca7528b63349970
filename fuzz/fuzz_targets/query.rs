//! One text as a filter string, as HQL and as a list of properties.
#![no_main]

use fuzz::assert_within;
use syntax::Span;
use syntax::query::{Term, filter, hql, listed};
use syntax::source_map::Mapped;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let whole = Mapped::verbatim(text, 0);
    let (filter, statement, items) = (filter::parse(text), hql::parse([&whole]), listed(&whole));
    let terms = filter.terms.iter().chain(&statement.terms).chain(&statement.unqualified);
    let names =
        terms.flat_map(Term::texts).chain(&items).map(|it| it.map.to_input(Span::new(0, it.text.len())));
    let faults = filter.errors.iter().map(|error| error.span).chain(statement.unread.map(|(span, _)| span));
    let edits = filter.rewrite.iter().map(|edit| edit.span);
    names.chain(faults).chain(edits.clone()).for_each(|span| assert_within(text, span));
    assert!(edits.flat_map(|span| [span.start, span.end]).is_sorted());
});
