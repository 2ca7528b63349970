//! A tolerant reader of the five DDL dialects: it applies what it can read, and reports the rest.
//!
//! General SQL parsers refuse these scripts, which mix in client commands and storage clauses.

mod alter;
mod cursor;
mod elements;
mod lexer;
mod statement;

use memchr::memmem;
use smol_str::SmolStr;
use syntax::text::LineIndex;

use super::{Database, Unread};
use cursor::Cursor;
use lexer::Statements;
use statement::Session;

/// Enough to recognise a statement by, and too few to reach the password of one that sets it.
const SHOWN_TOKENS: usize = 5;
const SHOWN_CHARACTERS: usize = 100;

pub(super) fn run(database: &mut Database, script_name: &str, text: &str) {
    let text = text.to_ascii_lowercase();
    let mut lines = None;
    let mut session = Session { database, current_schema: SmolStr::default() };
    for statement in Statements::new(&text, session.database.dialect) {
        if let Err(cause) = session.apply(Cursor(&statement.tokens)) {
            let start = Cursor(&statement.tokens[..SHOWN_TOKENS.min(statement.tokens.len())]).spelled();
            session.database.unread.push(Unread {
                script: script_name.to_owned(),
                line: lines
                    .get_or_insert_with(|| LineIndex::new(&text))
                    .position(statement.offset as u32)
                    .line,
                reason: format!("{start:.SHOWN_CHARACTERS$} …: {cause}", start = start.as_str()),
                text: Some(statement.text.to_owned()),
            });
        }
    }
}

/// Applies only the `create table` and `alter table` statements that begin a line and name `table` on it.
pub(super) fn run_about(database: &mut Database, table: &str, mut text: String) {
    text.make_ascii_lowercase();
    let dialect = database.dialect;
    let mut session = Session { database, current_schema: SmolStr::default() };
    for found in memmem::find_iter(text.as_bytes(), table) {
        let line = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..found]).map_or(0, |end| end + 1);
        let continues =
            text[found + table.len()..].starts_with(|c: char| c == '_' || c.is_ascii_alphanumeric());
        let before = text[line..found].trim_start();
        if !continues
            && (before.starts_with("create table") || before.starts_with("alter table"))
            && let Some(statement) = Statements::new(&text[line..], dialect).next()
        {
            // The full reading of the script reports what fails here.
            let _ = session.apply(Cursor(&statement.tokens));
        }
    }
}
