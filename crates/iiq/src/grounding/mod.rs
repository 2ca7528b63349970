//! What answers are checked against: the install, the DTD, the export and the project.
//!
//! Everything is read on first use. A source that is absent or unreadable is a named
//! [`Degradation`], never an error.

mod classpath;
mod degradation;
mod discover;
mod dtd;
mod install;
mod mappings;
mod objects;
mod pins;
mod reload;
mod snapshot;
mod sources;
mod status;
mod storage;
mod version;
pub(crate) mod walk;
pub(crate) mod watch;

pub use classpath::{Group, Incomplete};
pub use degradation::{Degradation, SourceKind};
pub use discover::{discover_install, tomcat_installs};
pub use install::Install;
pub(crate) use install::is_web_application;
pub use mappings::{ClassMapping, MappedProperty, Mappings, PropertyKind};
pub use objects::{Definition, Doubt, Ignorance, Layer, Objects, Resolution};
pub use pins::{Pin, PinState};
pub use reload::Grounding;
pub use snapshot::Snapshot;
pub use sources::{SourceError, Sources};
pub use status::*;
pub use storage::StorageLimit;
pub use version::Version;
pub use walk::absolute;
