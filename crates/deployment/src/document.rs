//! What gets analysed: the text of one file or tool argument, and what kind of thing it is.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use files::File;
use syntax::text::{DecodeError, DecodeErrorKind, decode_plain, decode_xml};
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
    /// How to have it read. None when nothing goes unchecked: the file is empty, or certainly at fault.
    pub remedy: Option<&'static str>,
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

    /// What an editor holds for `path`. None for a kind of file that is not checked.
    pub fn unsaved(path: &Path, text: &str) -> Option<Self> {
        // An editor also has the team's Java classes open, which a walk would pass over.
        let is_checked =
            |kind: &Kind| !matches!(kind, Kind::Script(_)) || File::on_disk(path).has_extension("bsh");
        let kind = Kind::of(path, text.as_bytes()).filter(is_checked)?;
        Some(Self { kind, ..Self::new(path, "") }.with_text(text))
    }

    /// The same file after an edit.
    pub fn with_text(&self, text: &str) -> Self {
        let edited = match text.len() as u64 {
            0..=MAX_DOCUMENT_BYTES => Self::new(&self.path, text),
            _ => Self::too_large(self.path.clone()),
        };
        Self { kind: self.kind.clone(), ..edited }
    }

    /// A file's bytes. What is neither XML nor a script keeps no text, since it may hold secrets.
    pub fn from_bytes(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        let (path, bytes) = (path.into(), bytes.into());
        if bytes.len() as u64 > MAX_DOCUMENT_BYTES {
            return Self::too_large(path);
        }
        let Some(kind) = Kind::of(&path, &bytes) else {
            let remedy = "leave it out, or rename it to end in .bsh if it is a script";
            return Self::unread(path, "the file is neither XML nor a script", remedy);
        };
        let is_xml = kind == Kind::Xml;
        match if is_xml { decode_xml(bytes) } else { decode_plain(bytes) } {
            Ok(decoded) => Self { path, text: decoded.text, kind, unreadable: None },
            // Such files are often Latin-1, and only their keys matter.
            Err(error) if kind == Kind::Logging => Self { path, text: error.text, kind, unreadable: None },
            Err(DecodeError { kind: cause, message, text, span }) => {
                // Only XML has an encoding that IdentityIQ enforces.
                let is_certain = is_xml && cause.is_certain();
                let remedy = (!is_certain && cause != DecodeErrorKind::Empty)
                    .then_some("check it again once it is saved as UTF-8");
                Self { path, text, kind, unreadable: Some(Unreadable { message, span, is_certain, remedy }) }
            }
        }
    }

    pub fn read(path: PathBuf, file: &File) -> Self {
        match file.read_at_most(MAX_DOCUMENT_BYTES) {
            Ok(bytes) => Self::from_bytes(path, bytes),
            Err(_) if file.size().is_ok_and(|size| size > MAX_DOCUMENT_BYTES) => Self::too_large(path),
            Err(error) => Self::unreadable(path, error.cause),
        }
    }

    fn too_large(path: PathBuf) -> Self {
        let reason = format!("the file is over the limit of {} MiB", MAX_DOCUMENT_BYTES >> 20);
        Self::unread(path, reason, "split it, or pass it with --export if it is an export")
    }

    /// A file or folder that could not be opened.
    pub fn unreadable(path: impl Into<PathBuf>, cause: impl AsRef<str>) -> Self {
        let reason = format!("it cannot be read: {}", cause.as_ref());
        Self::unread(path, reason, "make it readable, or move it out of the paths that are checked")
    }

    pub(crate) fn faulted(path: impl Into<PathBuf>) -> Self {
        let remedy = "report this as a bug in iiq-ground, and review the file by hand";
        Self::unread(path, "an internal fault stopped the work on this file", remedy)
    }

    fn unread(path: impl Into<PathBuf>, reason: impl Into<String>, remedy: &'static str) -> Self {
        let (message, span) = (reason.into(), Span::default());
        let unreadable = Unreadable { message, span, is_certain: false, remedy: Some(remedy) };
        Self { unreadable: Some(unreadable), ..Self::new(path, "") }
    }

    /// If `work` panics, it is done again on a stand-in that tells of the fault, so that other files go on.
    pub fn despite_faults<T>(&self, work: impl Fn(&Self) -> T) -> T {
        catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or_else(|_| {
            // A stop is no fault of the file's.
            files::stop::check();
            work(&Self::faulted(&self.path))
        })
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

impl Kind {
    /// By the file's name, and where that does not tell, by what it holds. None for any other kind of file.
    fn of(path: &Path, bytes: &[u8]) -> Option<Self> {
        // Skips byte-order marks and the zero bytes of UTF-16. No script starts with `<`.
        let first = bytes.iter().find(|byte| byte.is_ascii_graphic());
        let script = Some(Self::Script(BareScript::default()));
        let Some(name) = path.file_name() else {
            return if first.is_none_or(|&first| first == b'<') { Some(Self::Xml) } else { script };
        };
        // `.env` is all extension.
        let extension = name.to_string_lossy().rsplit_once('.').map(|(_, it)| it.to_ascii_lowercase());
        match extension.as_deref() {
            _ if is_logging_file(name) => Some(Self::Logging),
            Some("xml") => Some(Self::Xml),
            Some("bsh") => script,
            _ if first == Some(&b'<') => Some(Self::Xml),
            Some("java" | "beanshell") => script,
            Some("txt") | None if has_statement(bytes) => script,
            _ => None,
        }
    }
}

/// Tells a script from the notes, keys and settings that are saved under the same names.
fn has_statement(bytes: &[u8]) -> bool {
    let text = decode_plain(bytes).map_or_else(|error| error.text, |decoded| decoded.text);
    let mut code = text.split(['\r', '\n']).map(|line| line.split("//").next().unwrap_or(line).trim_end());
    code.any(|line| line.ends_with(';') || line.contains(");"))
}
