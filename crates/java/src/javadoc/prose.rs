//! The comment on one class or member, converted to Markdown a piece at a time, on request.

use std::sync::LazyLock;

use htmd::HtmlToMarkdown;
use htmd::element_handler::{Element, Handlers};
use htmd::options::{BulletListMarker, NestingDepthLimit, Options};

/// Far deeper than any real comment, and far short of the stack's end.
const MAX_NESTING: usize = 64;

const BLOCK: &str = r#"<div class="block">"#;

static CONVERTER: LazyLock<HtmlToMarkdown> = LazyLock::new(|| {
    HtmlToMarkdown::builder()
        .options(Options {
            bare_pre_as_code_block: true,
            bullet_list_marker: BulletListMarker::Dash,
            ul_bullet_spacing: 1,
            ol_number_spacing: 1,
            pad_table_cells: false,
            nesting_depth_limit: NestingDepthLimit::Omit(MAX_NESTING),
            ..Options::default()
        })
        .skip_tags(vec!["script", "style", "img"])
        // Links point into the Javadoc folder, which the reader of the Markdown cannot open.
        .add_handler(vec!["a"], |handlers: &dyn Handlers, link: &Element| {
            Some(handlers.walk_children(link.node, link.context))
        })
        .build()
});

/// One comment. Every method returns Markdown.
#[derive(Debug, Clone, Copy)]
pub struct Prose<'a> {
    deprecation: Option<&'a str>,
    description: &'a str,
    /// The definition list of block tags.
    notes: &'a str,
}

impl<'a> Prose<'a> {
    /// `preamble` is what stands before the signature, `html` what follows it.
    pub(super) fn new(preamble: &'a str, html: &'a str) -> Self {
        let (body, notes) = split_off_notes(before_next_member(html));
        let mut blocks = body.split(BLOCK);
        let lead = blocks.next().unwrap_or_default();
        let mut prose = Self { deprecation: deprecation_note(preamble), description: "", notes };
        prose.deprecation = prose.deprecation.or_else(|| deprecation_note(lead));
        for block in blocks {
            if let Some(note) = after_deprecation_label(block) {
                prose.deprecation = Some(note);
            } else if !is_copied_from_label(block) {
                prose.description = block;
                break;
            }
        }
        prose
    }

    /// The first sentence, on one line; empty when there is no comment.
    pub fn summary(&self) -> String {
        let description = self.description();
        let paragraph = description.split("\n\n").next().unwrap_or_default();
        let line = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        first_sentence(&line).to_owned()
    }

    pub fn description(&self) -> String {
        markdown(self.description)
    }

    /// The text of `@deprecated`, when it has any.
    pub fn deprecation(&self) -> Option<String> {
        self.deprecation.map(markdown).filter(|note| !note.is_empty())
    }

    pub(super) fn has_deprecation_text(&self) -> bool {
        self.deprecation.is_some_and(|note| !note.trim_start().starts_with("</div>"))
    }

    /// Each documented parameter's name and text.
    pub fn parameters(&self) -> Vec<(String, String)> {
        self.tag_entries("Parameters:").map(named_entry).collect()
    }

    pub fn returns(&self) -> Option<String> {
        self.tag_entries("Returns:").map(markdown).find(|text| !text.is_empty())
    }

    /// Each documented exception's simple name and text.
    pub fn throws(&self) -> Vec<(String, String)> {
        self.tag_entries("Throws:").map(named_entry).filter(|(_, text)| !text.is_empty()).collect()
    }

    fn tag_entries(&self, label: &'static str) -> impl Iterator<Item = &'a str> {
        self.notes
            .split("<dt>")
            .filter_map(|term| term.split_once("</dt>"))
            .filter(move |(term, _)| term.trim_end_matches("</span>").rsplit('>').next() == Some(label))
            .flat_map(|(_, entries)| entries.split("<dd>").skip(1))
    }
}

/// What follows the "Deprecated." label, when `html` opens with one, perhaps inside a `div`.
pub(super) fn deprecation_note(html: &str) -> Option<&str> {
    let mut rest = html.trim_start();
    while !rest.starts_with("<span") {
        let (tag, after) = rest.strip_prefix('<')?.split_once('>')?;
        if !["div", "/div", "/pre", "hr"].iter().any(|name| tag.starts_with(name)) {
            return None;
        }
        rest = after.trim_start();
    }
    after_deprecation_label(rest)
}

fn after_deprecation_label(html: &str) -> Option<&str> {
    let (class, rest) = html.strip_prefix(r#"<span class=""#)?.split_once(r#"">"#)?;
    let is_label = matches!(class, "deprecatedLabel" | "deprecated-label" | "strong");
    let (_, note) = rest.strip_prefix("Deprecated").filter(|_| is_label)?.split_once("</span>")?;
    Some(note.trim_start_matches("&nbsp;"))
}

fn is_copied_from_label(block: &str) -> bool {
    block.split_once('>').is_some_and(|(_, text)| text.starts_with("Description copied from"))
}

/// Drops the headings that stand between this comment and the next signature.
fn before_next_member(html: &str) -> &str {
    ["</section>", "<!-- ====", r#"<ul class="blockList"#]
        .iter()
        .fold(html, |html, marker| html.split_once(marker).map_or(html, |(before, _)| before))
}

fn split_off_notes(html: &str) -> (&str, &str) {
    let follows_doclet_markup = |before: &str| {
        let before = before.trim_end();
        before.ends_with("</div>") || before == "</pre>"
    };
    let start = html.match_indices("\n<dl").map(|(at, _)| at).find(|&at| follows_doclet_markup(&html[..at]));
    html.split_at(start.unwrap_or(html.len()))
}

fn named_entry(html: &str) -> (String, String) {
    let (name, text) = html.split_once("</code>").unwrap_or((html, ""));
    let name = name.trim_end_matches("</a>").rsplit(['>', '.']).next().unwrap_or_default();
    (name.to_owned(), markdown(text.strip_prefix(" -").unwrap_or(text)))
}

fn markdown(html: &str) -> String {
    if html.is_empty() {
        return String::new();
    }
    // Converting a string fails only at a nesting limit, and ours omits instead.
    CONVERTER
        .convert(without_margin(html).as_str())
        .unwrap_or_default()
        .replace('\u{a0}', " ")
        .replace('\u{200b}', "")
        .trim()
        .to_owned()
}

/// Older doclets keep on each line the blank after its asterisk, which would show in code blocks.
fn without_margin(html: &str) -> String {
    let is_comment_line = |line: &&str| !line.is_empty() && !line.starts_with('<');
    let has_margin = html.lines().skip(1).filter(is_comment_line).all(|line| line.starts_with(' '));
    let lines = html.lines().map(|line| line.strip_prefix(' ').filter(|_| has_margin).unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n").replace("\n</pre>", "</pre>")
}

/// A full stop ends the sentence unless it is inside code or a small letter follows, as after "e.g.".
fn first_sentence(line: &str) -> &str {
    let ends_sentence = |&stop: &usize| {
        line[..stop].matches('`').count().is_multiple_of(2)
            && !line[stop + 2..].starts_with(char::is_lowercase)
    };
    line.match_indices(". ").map(|(stop, _)| stop).find(ends_sentence).map_or(line, |stop| &line[..=stop])
}
