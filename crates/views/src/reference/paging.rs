//! Cuts a long page into answers, between lines, with each code block closed and opened again.

use super::markdown::Fence;

/// Leaves room under 8,000 for fences, for the contents and for the line that names the cut. Some clients
/// put a longer answer in a file instead of showing it to the model.
const PAGE_BYTES: usize = 7_000;
const CONTENTS_BYTES: usize = 600;
/// A longer opening line is not repeated on the next page.
const MAX_FENCE_BYTES: usize = 200;

/// At least one page. What takes several starts with its `index`, or else names its later sections.
pub fn pages(markdown: &str, index: Option<&str>) -> Vec<String> {
    let mut pages = cut(markdown);
    match index {
        _ if pages.len() == 1 => {}
        Some(index) => {
            let mut opening = cut(index);
            let way_on =
                format!("\nThis is an index. The whole text starts on page {}.\n", opening.len() + 1);
            opening[0] += &way_on;
            pages.splice(..0, opening);
        }
        None => {
            let contents = later_sections(&pages);
            pages[0] += &contents;
        }
    }
    pages
}

fn later_sections(pages: &[String]) -> String {
    let mut entries = String::new();
    for (page, number) in pages.iter().zip(1..).skip(1) {
        let mut open = None;
        for line in page.lines() {
            if let Some(heading) = line.strip_prefix("## ").filter(|_| open.is_none()) {
                let entry = format!("- {heading}: page {number}\n");
                if entries.len() + entry.len() <= CONTENTS_BYTES {
                    entries += &entry;
                }
            }
            open = Fence::after(open, line);
        }
    }
    if entries.is_empty() { entries } else { format!("\nOn later pages:\n\n{entries}") }
}

fn cut(markdown: &str) -> Vec<String> {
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
