//! What exists: the install, the DTD, the export and the project, and what is known of IdentityIQ itself.
//!
//! Everything is read on first use. A source that is absent or unreadable is a named [`Degradation`],
//! never an error. Nothing here knows a check, or keeps anything for one.

pub mod api;
pub mod artifact;
pub mod contracts;
mod definition;
mod discovery;
mod document;
pub mod facts;
mod install;
mod mappings;
pub mod model;
mod nesting;
mod objects;
mod pending;
mod reload;
mod selection;
mod snapshot;
mod sources;
pub mod ssb;
pub mod stored;

pub use discovery::{discover_install, tomcat_installs};
pub use document::{BareScript, Document, Kind, MAX_DOCUMENT_BYTES, Unreadable};
pub use install::{Group, Install, Version};
pub use mappings::{ClassMapping, MappedProperty, Mappings, PropertyKind};
pub use nesting::{inner_root, inner_sources};
pub use objects::{Caveat, Definition, Ignorance, Layer, ObjectLookup, Objects};
pub use pending::PendingDocument;
pub use reload::Grounding;
pub use selection::Selection;
pub use snapshot::*;
pub use sources::{SourceError, Sources};
