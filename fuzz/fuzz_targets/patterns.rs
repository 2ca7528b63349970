//! A string, read as each of the patterns that Java takes.
#![no_main]

use java::patterns::{
    DateDialect, date_flaw, format_placeholders, message_placeholders, number_flaw, regex_flaw,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let dates = [DateDialect::Text, DateDialect::Time, DateDialect::Joda].map(|it| date_flaw(text, it));
    let flaws = dates.into_iter().chain([regex_flaw(text), number_flaw(text)]).flatten();
    let mut places: Vec<_> = flaws.map(|flaw| flaw.at).collect();
    for reading in [format_placeholders(text), message_placeholders(text)] {
        match reading {
            Ok(placeholders) => places.extend(placeholders.into_iter().map(|it| it.at)),
            Err(flaw) => places.push(flaw.at),
        }
    }
    assert!(places.into_iter().all(|at| text.get(at).is_some()));
});
