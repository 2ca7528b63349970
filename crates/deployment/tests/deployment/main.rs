//! Grounding in installs, exports and projects made in temporary folders.

mod contracts;
mod fixture;
mod install;
mod mappings;
mod objects;
mod properties;
mod reload;
mod scanning;
mod ssb;
