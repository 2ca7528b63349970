//! Folders, archives and buffers, made in temporary folders.

mod content;
mod per_file;
mod places;
mod stop;
mod unpacked;
mod writing;
