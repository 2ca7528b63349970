//! One object, and where it is defined.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use files::{File, WatchedFile};
use smol_str::SmolStr;

use super::source::XmlSource;

/// The largest object of the vendor's is under 1 MiB.
const MAX_OBJECT_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    Project,
    Export,
    /// Vendor config that `init.xml` imports.
    Stock,
    /// Any other vendor file, such as the examples.
    OtherVendor,
}

/// Displays as `path:line`.
pub struct Definition {
    /// The element's name, such as `Rule`.
    pub class: SmolStr,
    /// As written: tokens stand unreplaced.
    pub name: Option<SmolStr>,
    pub id: Option<SmolStr>,
    /// The `type` attribute.
    pub kind: Option<SmolStr>,
    pub layer: Layer,
    /// A fragment inside a merging `ImportAction`, not a whole object.
    pub merge: bool,
    pub workgroup: bool,
    /// False in a project file that no build imports.
    pub imported: bool,
    /// Bytes of the file (of its UTF-8 form, for UTF-16). A root element's range runs to the end of the file.
    pub range: Range<u64>,
    pub line: u32,
    /// What the targets make of a name with tokens. Private, since token values may be secrets.
    pub(super) target_names: Box<[SmolStr]>,
    pub(super) source: Arc<WatchedFile>,
}

impl Definition {
    pub fn file(&self) -> &File {
        &self.source.file
    }

    /// The object's XML, which starts on [`Self::line`]. Tokens stand unreplaced.
    pub fn text(&self) -> files::Result<String> {
        if self.range.end - self.range.start > MAX_OBJECT_BYTES {
            let limit = MAX_OBJECT_BYTES >> 20;
            return Err(files::Error::new(self, format_args!("the object is over the limit of {limit} MiB")));
        }
        let source = XmlSource::open(&self.source)?;
        let bytes =
            source.bytes(self.range.clone()).map_err(|error| files::Error::new(self.file(), error))?;
        Ok(source.decode(&bytes))
    }

    /// Every text that a reference may use for this object.
    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.name.iter().chain(&self.id).chain(&self.target_names).map(SmolStr::as_str)
    }
}

impl fmt::Display for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file(), self.line)
    }
}

impl fmt::Debug for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?} at {self}", self.class, self.name.as_ref().or(self.id.as_ref()))
    }
}
