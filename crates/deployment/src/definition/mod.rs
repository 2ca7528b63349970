//! One object, and where it is defined.

mod source;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use files::{File, WatchedFile};
use smol_str::SmolStr;

pub(crate) use source::{FIRST_READ, XmlSource, best_reading, unescape};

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
#[derive(Clone)]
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
    /// The targets that import it, unless all of them do and none changes its name.
    pub(crate) builds: Box<[Build]>,
    pub(crate) source: Arc<WatchedFile>,
}

/// What one target makes of a definition. Private, since token values may be secrets.
#[derive(Clone)]
pub(crate) struct Build {
    pub(crate) target: SmolStr,
    /// None for a name without tokens.
    pub(crate) name: Option<SmolStr>,
}

impl Definition {
    pub fn file(&self) -> &File {
        &self.source.file
    }

    /// The object's XML, which starts on [`Self::line`]. Tokens stand unreplaced.
    pub fn text(&self) -> files::Result<String> {
        self.text_in(&XmlSource::open(&self.source)?).map(Cow::into_owned)
    }

    /// `source` is its file, already open.
    pub(crate) fn text_in<'s>(&self, source: &'s XmlSource<'_>) -> files::Result<Cow<'s, str>> {
        if self.range.end - self.range.start > MAX_OBJECT_BYTES {
            let limit = MAX_OBJECT_BYTES >> 20;
            return Err(files::Error::new(self, format_args!("the object is over the limit of {limit} MiB")));
        }
        let bytes =
            source.bytes(self.range.clone()).map_err(|error| files::Error::new(self.file(), error))?;
        Ok(source.decode(bytes))
    }

    /// Every text that a reference may use for this object, in `target` or else in any.
    pub(crate) fn keys<'a>(&'a self, target: Option<&'a str>) -> impl Iterator<Item = &'a str> {
        self.name.iter().chain(&self.id).map(SmolStr::as_str).chain(self.built_names(target))
    }

    /// What `target`, or else each target, makes of a name with tokens.
    pub(crate) fn built_names<'a>(&'a self, target: Option<&'a str>) -> impl Iterator<Item = &'a str> {
        self.builds_for(target).filter_map(|build| build.name.as_deref())
    }

    /// Whether `target`, or else some target, imports it.
    pub(crate) fn is_imported_by(&self, target: Option<&str>) -> bool {
        self.imported && (self.builds.is_empty() || self.builds_for(target).next().is_some())
    }

    fn builds_for<'a>(&'a self, target: Option<&'a str>) -> impl Iterator<Item = &'a Build> {
        self.builds.iter().filter(move |build| target.is_none_or(|target| build.target == target))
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
