//! A document that the editor has open.

use std::path::PathBuf;
use std::sync::Arc;

use analysis::Analyzer;
use deployment::Document;
use gen_lsp_types::{Diagnostic, TextDocumentContentChangeEvent as Change};

use super::positions::{Encoding, Lines};

pub(super) struct Open {
    /// As the editor has it, with any byte-order mark.
    text: String,
    pub version: i32,
    pub document: Document,
    /// The key of its project.
    pub home: PathBuf,
    /// Kept between edits, so that a keystroke costs no look at the disk.
    pub analyzer: Arc<Analyzer>,
    /// Whether other documents see this text yet.
    pub is_shared: bool,
    /// Whether its findings may differ from those that were published.
    pub is_due: bool,
    pub published: Option<(i32, Vec<Diagnostic>)>,
}

impl Open {
    pub fn new(
        document: Document,
        text: String,
        version: i32,
        home: PathBuf,
        analyzer: Arc<Analyzer>,
    ) -> Self {
        Self { text, version, document, home, analyzer, is_shared: false, is_due: true, published: None }
    }

    pub fn change(&mut self, version: i32, changes: Vec<Change>, encoding: Encoding) {
        for change in changes {
            match change {
                Change::TextDocumentContentChangeWholeDocument(whole) => self.text = whole.text,
                Change::TextDocumentContentChangePartial(part) => {
                    let span = Lines::new(&self.text, encoding).span(part.range);
                    self.text.replace_range(span.range(), &part.text);
                }
            }
        }
        self.document = self.document.with_text(&self.text);
        (self.version, self.is_shared, self.is_due) = (version, false, true);
    }

    pub fn lines(&self, encoding: Encoding) -> Lines<'_> {
        let mark = if self.text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        Lines::new(&self.document.text, encoding).after(mark)
    }

    /// False for other XML, and for a file that nothing has been typed in yet.
    pub fn is_ours(&self) -> bool {
        let is_blank = self.document.unreadable.is_none() && self.document.text.trim().is_empty();
        !is_blank && self.document.is_identityiq(&self.analyzer)
    }
}
