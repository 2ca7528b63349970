//! Folders, archives and buffers, made in temporary folders.

mod content;
mod disk_memo;
mod long_ago;
mod per_file;
mod places;
mod stop;
mod unpacked;
mod writing;
