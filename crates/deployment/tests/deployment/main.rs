//! Grounding in installs, exports and projects made in temporary folders.

mod contracts;
mod edits;
mod fixture;
mod install;
mod kept_install;
#[path = "../../../files/tests/files/long_ago.rs"]
mod long_ago;
mod mappings;
mod names;
mod objects;
mod properties;
mod reload;
mod scanning;
mod searching;
mod ssb;
mod suggestions;
#[path = "../../../files/tests/files/writing.rs"]
mod writing;
