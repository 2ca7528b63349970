//! Writes plain text so that XML reads it back unchanged.

pub fn escape_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace("]]>", "]]&gt;")
}

/// For a value in either kind of quotes, where a raw tab or line break would be read as a space.
pub fn escape_attribute(text: &str) -> String {
    let quoted = escape_text(text).replace('"', "&quot;").replace('\'', "&apos;");
    quoted.replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;")
}

/// How text must be written at some place of a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escaping {
    /// What is written there is markup, or the document is no XML.
    None,
    Text,
    Attribute,
    Cdata,
}

impl Escaping {
    /// None for text that cannot stand there.
    pub fn apply(self, text: &str) -> Option<String> {
        match self {
            Self::Cdata if text.contains("]]>") => None,
            Self::None | Self::Cdata => Some(text.to_owned()),
            Self::Text => Some(escape_text(text)),
            Self::Attribute => Some(escape_attribute(text)),
        }
    }
}
