//! Moves a finding from the text that a check read to the text that it was decoded from.

use syntax::Edit;
use syntax::source_map::SourceMap;

use super::Diagnostic;

impl Diagnostic {
    pub(crate) fn relocate(&mut self, map: &SourceMap) {
        self.span = map.to_input(self.span);
        self.rewrite_edits(|edit| {
            Some(Edit { span: map.to_input_exact(edit.span)?, text: edit.text.clone() })
        });
    }

    /// From the value of a script's string to the script.
    pub(crate) fn out_of_string(mut self, map: &SourceMap) -> Self {
        self.relocate(map);
        self.rewrite_edits(|edit| {
            let text = edit.text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
            Some(Edit { text, ..*edit })
        });
        self
    }

    /// A fix with an edit that cannot be rewritten keeps its title, and loses all its edits.
    pub(crate) fn rewrite_edits(&mut self, rewrite: impl Fn(&Edit) -> Option<Edit>) {
        for fix in &mut self.fixes {
            fix.edits = fix.edits.iter().map(&rewrite).collect::<Option<_>>().unwrap_or_default();
            fix.safe &= !fix.edits.is_empty();
        }
    }
}
