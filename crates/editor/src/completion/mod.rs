//! What may be written at the cursor.
//!
//! The document is read with a made-up word at the cursor, so that an empty place is a name like any other.

mod classes;
mod markup;
mod members;
mod names;
mod properties;
mod script;
mod template;

use analysis::Analyzer;
use deployment::Document;
use syntax::xml::Escaping;
use syntax::{Edit, Span};

use crate::reading::{Reading, escapings};
use crate::symbol::Shape;

const PROBE: &str = "iiqGroundProbe";

#[derive(Default)]
pub struct Completions {
    /// What each item replaces. It holds the cursor.
    pub span: Span,
    /// Best first.
    pub items: Vec<Completion>,
    /// Whether a longer prefix may give items that are not here.
    pub is_partial: bool,
}

pub struct Completion {
    pub label: String,
    pub shape: Shape,
    pub detail: Option<String>,
    /// Markdown.
    pub documentation: Option<String>,
    pub is_deprecated: bool,
    /// What to write, where that is not the label.
    pub text: Option<String>,
    pub import: Option<Edit>,
}

pub fn complete(analyzer: &Analyzer, document: &Document, offset: u32) -> Completions {
    let probed = with_probe(document, offset, "");
    let reading = Reading::of(analyzer, &probed);
    let found = names::tokens(analyzer, document, offset)
        .or_else(|| names::at(&reading, offset))
        .or_else(|| properties::at(&reading, offset))
        .or_else(|| template::at(&reading, offset))
        .or_else(|| script::at(&reading, document, offset))
        .or_else(|| markup::at(&reading, offset).filter(|it| !it.items.is_empty()))
        // In a filter, a name is a property only once something is compared with it.
        .or_else(|| properties::at(&Reading::of(analyzer, &with_probe(document, offset, " == 1")), offset));
    let Some(mut completions) = found else { return Completions::default() };
    let import =
        completions.items.iter().find_map(|it| it.import.as_ref()).map(|it| it.span).unwrap_or_default();
    let [here, at_import] = escapings(&probed, &[Span { start: offset, end: offset }, import])[..] else {
        return completions;
    };
    completions
        .items
        .retain_mut(|item| !item.label.contains(PROBE) && item.escape(here, at_import).is_some());
    completions
}

fn with_probe(document: &Document, offset: u32, ending: &str) -> Document {
    let mut probed = document.clone();
    probed.text.insert_str(offset as usize, &format!("{PROBE}{ending}"));
    probed
}

impl Completions {
    /// The items replace the last `typed` bytes before the cursor.
    fn after(typed: usize, offset: u32, items: Vec<Completion>) -> Self {
        Self {
            span: Span { start: offset.saturating_sub(typed as u32), end: offset },
            items,
            is_partial: false,
        }
    }
}

impl Completion {
    fn new(label: impl Into<String>, shape: Shape) -> Self {
        Self {
            label: label.into(),
            shape,
            detail: None,
            documentation: None,
            is_deprecated: false,
            text: None,
            import: None,
        }
    }

    fn with_detail(self, detail: impl ToString) -> Self {
        Self { detail: Some(detail.to_string()), ..self }
    }

    fn escape(&mut self, here: Escaping, at_import: Escaping) -> Option<()> {
        if self.shape != Shape::Element {
            let text = here.apply(self.text.as_ref().unwrap_or(&self.label))?;
            self.text = Some(text).filter(|text| *text != self.label);
        }
        if let Some(import) = &mut self.import {
            import.text = at_import.apply(&import.text)?;
        }
        Some(())
    }
}
