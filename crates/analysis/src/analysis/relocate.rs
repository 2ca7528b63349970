//! Moves a finding from the text that a check read to the text that it was decoded from.

use syntax::Edit;
use syntax::source_map::SourceMap;

use crate::diagnostic::Diagnostic;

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
