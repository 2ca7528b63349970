//! A way to mend a fault, in any language.

use crate::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    /// Sorted and disjoint. Empty when the fix is advice, or cannot be placed in the file.
    pub edits: Vec<Edit>,
    /// Whether the edits cannot change meaning, so that they may be applied unasked.
    pub safe: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Fix {
    /// One edit that the author should look over.
    pub fn guess(title: impl Into<String>, span: Span, text: impl Into<String>) -> Self {
        Self { title: title.into(), edits: vec![Edit::new(span, text)], safe: false }
    }

    pub fn safe(title: impl Into<String>, span: Span, text: impl Into<String>) -> Self {
        Self { safe: true, ..Self::guess(title, span, text) }
    }

    /// A fix in words, for what no edit can do.
    pub fn advice(title: impl Into<String>) -> Self {
        Self { title: title.into(), edits: Vec::new(), safe: false }
    }
}

impl Edit {
    pub fn new(span: impl Into<Span>, text: impl Into<String>) -> Self {
        Self { span: span.into(), text: text.into() }
    }
}

/// The text after sorted, disjoint edits.
pub fn apply_edits(text: &str, edits: &[Edit]) -> String {
    let (mut edited, mut copied) = (String::with_capacity(text.len()), 0);
    for edit in edits {
        edited.extend([&text[copied..edit.span.start as usize], &edit.text]);
        copied = edit.span.end as usize;
    }
    edited + &text[copied..]
}
