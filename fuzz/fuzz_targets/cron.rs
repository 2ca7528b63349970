//! A cron expression, as each release of Quartz reads it.
#![no_main]

use fuzz::assert_within;
use syntax::cron::{Quartz, Version};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for error in Version::ALL.into_iter().flat_map(|version| Quartz { version, this_year: 2027 }.errors(text))
    {
        assert_within(text, error.span);
        error.fix.iter().flat_map(|fix| &fix.edits).for_each(|edit| assert_within(text, edit.span));
    }
});
