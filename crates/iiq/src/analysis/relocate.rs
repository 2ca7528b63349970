//! Moves a finding from the text that a check read to the text that it was decoded from.

use syntax::source_map::SourceMap;

use crate::diagnostic::{Diagnostic, Edit};

/// `escape` writes an edit's text for the place where it lands, or refuses. A fix whose edits cannot
/// all be placed keeps its title and loses them.
pub(super) fn relocate(
    diagnostic: &mut Diagnostic,
    map: &SourceMap,
    escape: impl Fn(&Edit) -> Option<String>,
) {
    diagnostic.span = map.to_input(diagnostic.span);
    for fix in &mut diagnostic.fixes {
        let placed = fix.edits.iter().map(|edit| {
            let edit = Edit { span: map.to_input_exact(edit.span)?, text: edit.text.clone() };
            Some(Edit { text: escape(&edit)?, ..edit })
        });
        fix.edits = placed.collect::<Option<_>>().unwrap_or_default();
        fix.safe &= !fix.edits.is_empty();
    }
}

pub(crate) fn escape_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace("]]>", "]]&gt;")
}

pub fn escape_attribute(text: &str) -> String {
    escape_text(text).replace('"', "&quot;").replace('\'', "&apos;").replace('\n', "&#10;")
}
