//! What gets analysed: the text of one file or tool argument, and what kind of thing it is.

use std::path::{Path, PathBuf};

use files::File;
use syntax::text::{DecodeError, decode_plain, decode_xml};
use syntax::{Span, xml};

use crate::artifact::Container;
use crate::facts::traits_of;
use crate::snapshot::Snapshot;
use crate::ssb::is_logging_file;

/// The largest file in the vendor's own config is under 2 MiB.
pub const MAX_DOCUMENT_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug)]
pub struct Document {
    /// Empty for text that came from no file.
    pub path: PathBuf,
    /// As saved, without a byte-order mark. Every span in an analysis is in this text.
    pub text: String,
    pub kind: Kind,
    pub unreadable: Option<Unreadable>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Xml,
    /// BeanShell with no XML around it.
    Script(BareScript),
    /// A `log4j.properties` or `log4j2.properties`.
    Logging,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BareScript {
    pub rule_type: Option<String>,
    /// What a `<Signature>` would list.
    pub declared_inputs: Vec<String>,
}

impl BareScript {
    /// The error continues the name of the argument that gave the type.
    pub fn check_rule_type(&self, snapshot: &Snapshot) -> Result<(), String> {
        let Some(name) = &self.rule_type else { return Ok(()) };
        let contracts = snapshot.contracts();
        if contracts.get(name).is_some() {
            return Ok(());
        }
        Err(match syntax::suggest::related(name, contracts.rule_types(), 1)[..] {
            [near] => format!("is not a rule type; did you mean `{near}`?"),
            _ => "is not a rule type".to_owned(),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Unreadable {
    pub message: String,
    pub span: Span,
    /// Whether IdentityIQ could not read it either.
    pub is_certain: bool,
}

impl Document {
    /// XML that is already text, so that the encoding it declares does not matter.
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Self { path: path.into(), text, kind: Kind::Xml, unreadable: None }
    }

    pub fn script(text: impl Into<String>, script: BareScript) -> Self {
        Self { kind: Kind::Script(script), ..Self::new("", text) }
    }

    /// A file's bytes. Its name says whether it is XML or a script; failing that, its first character does.
    pub fn from_bytes(path: impl Into<PathBuf>, bytes: &[u8]) -> Self {
        let path = path.into();
        if bytes.len() as u64 > MAX_DOCUMENT_BYTES {
            return Self::too_large(path);
        }
        if path.file_name().and_then(|name| name.to_str()).is_some_and(is_logging_file) {
            // Such files are often Latin-1, and only their keys matter.
            let text = decode_plain(bytes).map_or_else(|error| error.text, |decoded| decoded.text);
            return Self { path, text, kind: Kind::Logging, unreadable: None };
        }
        let is_xml = has_extension(&path, "xml") || !has_extension(&path, "bsh") && starts_like_xml(bytes);
        let kind = if is_xml { Kind::Xml } else { Kind::Script(BareScript::default()) };
        match if is_xml { decode_xml(bytes) } else { decode_plain(bytes) } {
            Ok(decoded) => Self { path, text: decoded.text, kind, unreadable: None },
            Err(DecodeError { kind: cause, message, text, span }) => {
                // Only XML has an encoding that IdentityIQ enforces.
                let unreadable = Unreadable { message, span, is_certain: is_xml && cause.is_certain() };
                Self { path, text, kind, unreadable: Some(unreadable) }
            }
        }
    }

    pub fn read(path: PathBuf, file: &File) -> Self {
        if file.size().is_ok_and(|size| size > MAX_DOCUMENT_BYTES) {
            return Self::too_large(path);
        }
        match file.read() {
            Ok(bytes) => Self::from_bytes(path, &bytes),
            Err(error) => Self::unreadable(path, error.to_string()),
        }
    }

    fn too_large(path: PathBuf) -> Self {
        Self::unreadable(path, format!("the file is over the limit of {} MiB", MAX_DOCUMENT_BYTES >> 20))
    }

    /// A file that could not be opened.
    pub fn unreadable(path: impl Into<PathBuf>, reason: impl Into<String>) -> Self {
        let unreadable = Unreadable { message: reason.into(), span: Span::default(), is_certain: false };
        Self { unreadable: Some(unreadable), ..Self::new(path, "") }
    }

    /// Whether a file that was met while walking a folder is one that IdentityIQ would import.
    pub fn is_identityiq(&self, snapshot: &Snapshot) -> bool {
        if self.kind != Kind::Xml {
            return true;
        }
        let declared = xml::root_name(&self.text);
        if let Some(dtd) = declared.system_id {
            return dtd.ends_with("sailpoint.dtd") && declared.element != Some("jasperReport");
        }
        // A file with no root at all is damaged, and the user should hear of it.
        let Some(root) = declared.element.or(declared.doctype) else { return true };
        // Log4j 2 names its root as IdentityIQ names its settings.
        let is_logging = root == "Configuration" && self.text.contains("<Appenders");
        let is_declared = || {
            root.starts_with(char::is_uppercase)
                && snapshot.dtd().is_some_and(|dtd| dtd.element(root).is_some())
        };
        !is_logging
            && (Container::of(root.as_bytes(), b"") == Some(Container::Bundle)
                || traits_of(root).common
                || is_declared())
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Skips byte-order marks and the zero bytes of UTF-16. No script starts with `<`.
fn starts_like_xml(bytes: &[u8]) -> bool {
    bytes.iter().find(|byte| byte.is_ascii_graphic()).is_none_or(|&first| first == b'<')
}
