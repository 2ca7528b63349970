//! Cuts a class page into its signatures and the prose beside each, without building a tree.
//!
//! Authors' comments hold broken HTML, so every cut is made at markup that only the doclet writes.

use std::ops::Range;

use memchr::memmem;

/// A signature and its prose, as byte ranges of the page.
#[derive(Debug, Clone)]
pub(super) struct Detail {
    pub signature: Range<usize>,
    pub prose: Range<usize>,
}

#[derive(Debug)]
pub(super) struct Page {
    pub html: String,
    /// The superclass chain and the list of all interfaces.
    ancestry: Range<usize>,
    /// Up to JDK 8 the deprecation note of a class stands before its signature.
    pub preamble: Range<usize>,
    pub declaration: Detail,
    summaries: Range<usize>,
    pub members: Vec<Detail>,
    enum_constants: Range<usize>,
}

/// How member signatures open from JDK 13 on; before that they are bare `<pre>` elements.
const SIGNATURE_DIVS: [&str; 2] = [r#"<div class="member-signature">"#, r#"<div class="memberSignature">"#];

impl Page {
    /// Returns `None` for anything but a class page of the standard doclet, JDK 7 or later.
    pub fn parse(html: String) -> Option<Self> {
        let start = find(&html, 0..html.len(), "START OF CLASS DATA")?;
        let end = start + memmem::rfind(&html.as_bytes()[start..], b"END OF CLASS DATA")?;
        let end = html[..end].rfind("<!--").filter(|&end| end > start)?;
        let summary = find(&html, start..end, r#" class="summary">"#)
            .and_then(|attribute| html[..attribute].rfind('<'))
            .unwrap_or(end);
        let rule = find(&html, start..summary, "<hr>")?;
        let signature = class_signature(&html, rule..summary)?;
        let details = find(&html, summary..end, " DETAIL ==")
            .and_then(|comment| html[..comment].rfind('<'))
            .map_or(end, |details| details.max(summary));
        Some(Self {
            ancestry: start..rule,
            preamble: rule..signature.start,
            declaration: Detail { prose: signature.end..summary, signature },
            summaries: summary..details,
            members: members(&html, details..end),
            enum_constants: section(&html, details..end, "ENUM CONSTANT", " DETAIL =="),
            html,
        })
    }

    pub fn text(&self, range: &Range<usize>) -> &str {
        &self.html[range.clone()]
    }

    /// The link targets in the details of the members.
    pub fn anchors(&self) -> impl Iterator<Item = &str> {
        let details = &self.html[self.summaries.end..];
        [" id=\"", " name=\""]
            .into_iter()
            .flat_map(move |attribute| details.split(attribute).skip(1))
            .filter_map(|rest| rest.split('"').next())
    }

    /// The table of member classes, and the lists of those inherited.
    pub fn nested_summary(&self) -> &str {
        self.text(&section(&self.html, self.summaries.clone(), "NESTED CLASS", " SUMMARY =="))
    }

    /// The chain from `Object` down to this class, and the list of all its interfaces.
    pub fn ancestors(&self) -> (&str, &str) {
        let html = self.text(&self.ancestry);
        let (head, lists) = html.split_once("<dl").unwrap_or((html, ""));
        let chain = head.split_once(r#" class="inheritance""#).and_then(|(_, chain)| chain.split_once('>'));
        let interfaces = ["All Implemented Interfaces:", "All Superinterfaces:"]
            .into_iter()
            .find_map(|label| lists.split_once(label)?.1.split("</dd>").next());
        (chain.map_or("", |(_, chain)| chain), interfaces.unwrap_or_default())
    }

    /// The names in the list of methods inherited from a type that is printed without a link.
    pub fn inherited_methods(&self, source_name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let list = self.text(&self.summaries).split("Methods inherited from ").skip(1).find_map(|list| {
            let (_, rest) = list.split_once("&nbsp;")?;
            let (_, names) = rest.strip_prefix(source_name)?.strip_prefix("</h")?.split_once("<code>")?;
            names.split("</code>").next()
        });
        list.into_iter().flat_map(|names| names.split(", "))
    }

    pub fn is_enum_constant(&self, member: &Detail) -> bool {
        self.enum_constants.contains(&member.signature.start)
    }
}

fn find(html: &str, within: Range<usize>, needle: &str) -> Option<usize> {
    let haystack = html.as_bytes().get(within.clone())?;
    memmem::find(haystack, needle.as_bytes()).map(|offset| within.start + offset)
}

fn class_signature(html: &str, within: Range<usize>) -> Option<Range<usize>> {
    if let Some(start) = find(html, within.clone(), r#"<div class="type-signature">"#) {
        return Some(start..find(html, start..within.end, "</div>")?);
    }
    let start = memmem::find_iter(&html.as_bytes()[within.clone()], "<pre>")
        .map(|offset| within.start + offset)
        .find(|&pre| ["<hr>", "<br>"].iter().any(|tag| html[..pre].trim_end().ends_with(tag)))?;
    Some(start..find(html, start..within.end, "</pre>")?)
}

/// From the comment that is `subject` and `suffix` to the next comment with that suffix.
fn section(html: &str, within: Range<usize>, subject: &str, suffix: &str) -> Range<usize> {
    let comment = format!("{subject}{suffix}");
    let Some(start) = find(html, within.clone(), &comment) else { return 0..0 };
    start..find(html, start + comment.len()..within.end, suffix).unwrap_or(within.end)
}

fn members(html: &str, details: Range<usize>) -> Vec<Detail> {
    let bytes = &html.as_bytes()[details.clone()];
    let opening = SIGNATURE_DIVS.into_iter().find(|div| memmem::find(bytes, div.as_bytes()).is_some());
    let (marker, closing) = opening.map_or(("</h4>", "</pre>"), |div| (div, "</div>"));
    let closing = memmem::Finder::new(closing);
    let mut entries: Vec<Detail> = Vec::new();
    for marker_at in memmem::find_iter(bytes, marker).map(|offset| details.start + offset) {
        if opening.is_none() && !ends_member_heading(html, marker_at) {
            continue;
        }
        let start = marker_at + marker.len();
        let Some(length) = closing.find(&html.as_bytes()[start..details.end]) else { break };
        if let Some(previous) = entries.last_mut() {
            previous.prose.end = marker_at.max(previous.prose.start);
        }
        entries.push(Detail { signature: start..start + length, prose: start + length..details.end });
    }
    entries
}

/// Tells the doclet's `<h4>` over a member from one in an author's comment.
fn ends_member_heading(html: &str, closing_tag: usize) -> bool {
    let (before, after) = html.split_at(closing_tag);
    after["</h4>".len()..].trim_start().starts_with("<pre")
        && before.rsplit_once('<').is_some_and(|(before, heading)| {
            heading.starts_with("h4>") && before.trim_end().ends_with(r#"<li class="blockList">"#)
        })
}
