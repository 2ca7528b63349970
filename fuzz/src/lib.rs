//! What the targets assert of any input.

use std::path::Path;
use std::sync::LazyLock;

use analysis::{Analyzer, analyze};
use deployment::{Document, Sources};
use syntax::Span;

static DEMO: LazyLock<Analyzer> = LazyLock::new(|| {
    let demo = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/demo");
    let (iiq, export) = (Some(demo.join("install")), vec![demo.join("export")]);
    Analyzer::new(Sources { iiq, export, ..Sources::default() })
});

/// The span lies inside the text, on character boundaries.
#[track_caller]
pub fn assert_within(text: &str, span: Span) {
    assert!(text.get(span.range()).is_some(), "{span:?} is not a part of the text");
}

/// Analyses the document against the demo install. Every finding must be printable and every fix applicable.
pub fn assert_sound_analysis(document: &Document) {
    for finding in analyze(&DEMO, document).diagnostics {
        assert_within(&document.text, finding.span);
        for fix in &finding.fixes {
            fix.edits.iter().for_each(|edit| assert_within(&document.text, edit.span));
            let bounds = fix.edits.iter().flat_map(|edit| [edit.span.start, edit.span.end]);
            assert!(bounds.is_sorted(), "the edits of {} overlap", finding.code);
        }
    }
}
