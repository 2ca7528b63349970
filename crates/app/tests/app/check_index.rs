//! `docs/checks.md`, which is generated from the pages and the table of checks.
//!
//! `INSTA_UPDATE=always cargo test --workspace --test app check_index` rewrites it.

use std::fmt::Write;

use analysis::{Ruleset, checks};

use crate::generated::assert_page_is;
use crate::harness::{demo, program, run};

#[test]
fn index_of_checks_is_current() {
    let listing = run(program(demo()).arg("explain")).stdout;
    let mut pages: Vec<(&str, &str)> = listing.lines().filter_map(|line| line.split_once(' ')).collect();
    pages.sort_unstable();
    let rating = |code| checks::all().find(|check| check.code == code).and_then(|check| check.rating);
    let is_optional = |code| checks::all().any(|check| check.code == code && check.is_optional);
    let row = |code: &str, summary: &str| {
        format!("| [`{code}`](checks/{code}.md) | {} |", summary.trim().replace('|', "\\|"))
    };

    let mut index = "# Checks\n\nEach finding has a code, and `iiq-ground explain CODE` prints its page. The examples on \
        the pages run as tests.\n\n## Verification\n\n| Code | Finding |\n|---|---|\n"
        .to_owned();
    for (code, summary) in pages.iter().filter(|(code, _)| rating(*code).is_none()) {
        writeln!(index, "{}", row(code, summary)).unwrap();
    }
    for ruleset in Ruleset::ALL {
        let title = ruleset.as_str().replace('_', " ");
        writeln!(
            index,
            "\n## [Reviews](reviews.md): {title}\n\n| Code | Finding | By default |\n|---|---|---|"
        )
        .unwrap();
        for &(code, summary) in &pages {
            if let Some(rating) = rating(code).filter(|rating| rating.ruleset == ruleset) {
                let default = if is_optional(code) { "off" } else { rating.severity.as_str() };
                writeln!(index, "{} {default} |", row(code, summary)).unwrap();
            }
        }
    }
    assert_page_is("docs/checks.md", &index);
}
