//! A create script, and the same text again as a patch, in each dialect.
#![no_main]

use database::schema::{Database, Dialect};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for dialect in Dialect::ALL {
        let mut database = Database::new(dialect);
        database.run("create", text);
        database.patch("8.5p1", "patch", text);
        for column in database.tables().flat_map(|table| &table.columns) {
            std::hint::black_box(column.length());
        }
    }
});
