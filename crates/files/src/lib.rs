//! Folders and archives, read, walked and watched alike. Knows nothing of what is in them.

mod buffers;
mod content;
mod disk_cache;
mod disk_memo;
mod error;
mod memo;
pub mod parallel;
mod paths;
mod per_file;
mod places;
pub mod stop;
mod walk;
mod watch;

pub use buffers::Buffers;
pub use content::{Content, Phrase};
pub use disk_cache::DiskCache;
pub use disk_memo::DiskMemo;
pub use error::{Error, Result};
pub use memo::Memo;
pub use paths::{absolute, as_on_disk, with_slashes, working_folder};
pub use per_file::PerFile;
use places::Entry;
pub use places::{File, Folder, MAX_FILE_BYTES, Stamp};
pub use walk::{Walk, is_apple_double, is_xml, walk};
pub use watch::{Watch, WatchedFile, content_fingerprint, fingerprint};
