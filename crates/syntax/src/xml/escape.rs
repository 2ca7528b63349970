//! Writes plain text so that XML reads it back unchanged.

pub fn escape_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace("]]>", "]]&gt;")
}

/// For a value in either kind of quotes, where a raw tab or line break would be read as a space.
pub fn escape_attribute(text: &str) -> String {
    let quoted = escape_text(text).replace('"', "&quot;").replace('\'', "&apos;");
    quoted.replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;")
}
