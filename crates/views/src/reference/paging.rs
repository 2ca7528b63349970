//! Cuts a long page into answers, between lines, with each code block closed and opened again.

use super::markdown::Fence;

/// Leaves room under the limit of an answer for fences and for the line that names the cut.
pub const PAGE_BYTES: usize = 38_000;
/// A longer opening line is not repeated on the next page.
const MAX_FENCE_BYTES: usize = 200;

/// At least one page.
pub fn pages(markdown: &str) -> Vec<String> {
    if markdown.len() <= PAGE_BYTES {
        return vec![markdown.to_owned()];
    }
    let (mut pages, mut page, mut open) = (Vec::new(), String::new(), None::<Fence>);
    for line in markdown.split_inclusive('\n') {
        for piece in pieces(line) {
            if page.len() + piece.len() > PAGE_BYTES {
                let mut next = String::new();
                if let Some(Fence { marker, info }) =
                    open.filter(|fence| fence.marker.len() + fence.info.len() <= MAX_FENCE_BYTES)
                {
                    page += &format!("{}{marker}\n", if page.ends_with('\n') { "" } else { "\n" });
                    next = format!("{marker}{info}\n");
                }
                pages.push(std::mem::replace(&mut page, next));
            }
            page += piece;
        }
        open = Fence::after(open, line);
    }
    pages.push(page);
    pages
}

/// The line, or if it is very long, parts of it that end after a space where they can.
fn pieces(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let limit = line.floor_char_boundary(PAGE_BYTES / 8);
        let after_space = line[..limit].rfind(' ').filter(|_| limit < line.len()).map(|space| space + 1);
        let piece;
        (piece, line) = line.split_at(after_space.unwrap_or(limit));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}
