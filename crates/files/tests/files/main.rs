//! Folders, archives and buffers, made in temporary folders.

mod per_file;
mod places;
mod stop;
mod writing;
