//! Deletes ids and dates as the SSB does: by their shape, anywhere in the text, scripts included.

use memchr::memmem;
use syntax::Span;
use syntax::source_map::{Builder, Mapped};

/// What Java's `\s` matches.
const WHITE_SPACE: [char; 6] = [' ', '\t', '\n', '\x0b', '\x0c', '\r'];
const QUOTES: [char; 2] = ['"', '\''];

pub struct Stripped {
    pub mapped: Mapped,
    /// In file order.
    pub cuts: Vec<Cut>,
}

/// One deleted `name="word"`.
pub struct Cut {
    pub name: String,
    /// In the input, without the one character of white space that goes with it.
    pub span: Span,
    /// Where it is missing from the output.
    pub at: u32,
}

/// None when there is nothing to delete.
pub(super) fn strip(text: &str, names: &[String]) -> Option<Stripped> {
    let mut cuts = Vec::new();
    for name in names {
        let head = format!("{name}=");
        let spans = memmem::find_iter(text.as_bytes(), &head).filter_map(|start| {
            let word = text[start + head.len()..].strip_prefix(QUOTES)?;
            let after = word.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
            let end = text.len() - after.strip_prefix(QUOTES)?.len();
            (after.len() < word.len() && text[..start].ends_with(WHITE_SPACE)).then(|| Span::new(start, end))
        });
        cuts.extend(spans.map(|span| Cut { name: name.clone(), span, at: 0 }));
    }
    if cuts.is_empty() {
        return None;
    }
    cuts.sort_by_key(|cut| cut.span.start);
    cuts.dedup_by_key(|cut| cut.span);
    let (mut builder, mut written) = (Builder::starting_at(0), 0);
    for cut in &mut cuts {
        let kept = &text[builder.position()..cut.span.start as usize - 1];
        builder.copy(kept);
        builder.gap(1 + cut.span.range().len());
        written += kept.len() as u32;
        cut.at = written;
    }
    builder.copy(&text[builder.position()..]);
    Some(Stripped { mapped: builder.finish(), cuts })
}
