//! Matches end tags to start tags, and ends the elements that have none.

use super::Repairer;
use crate::Span;
use crate::suggest::related;
use crate::text::indentation;
use crate::xml::raw_script::SCRIPT_ELEMENT;

pub(super) struct Open<'t> {
    pub name: &'t str,
    /// Whether this is a script whose end tag lies ahead.
    pub is_ended_script: bool,
    tag: Span,
    /// Whether the start tag lacked its `>`. Without an end tag either, the element is empty.
    is_half_typed: bool,
    /// Known where the start tag begins a line, further in than its parent's.
    indentation: Option<usize>,
    /// The first child that is indented like a sibling.
    outdent: Option<Line>,
    has_children: bool,
    guesses_before: usize,
}

#[derive(Clone, Copy)]
struct Line {
    tag_start: usize,
    indentation: usize,
}

impl Open<'_> {
    fn note_child(&mut self, line: Option<Line>) {
        self.has_children = true;
        self.outdent = self.outdent.or(line.filter(|line| Some(line.indentation) <= self.indentation));
    }
}

impl<'t> Repairer<'t> {
    /// The indentation of the line that the tag at `at` begins, if it begins one.
    pub(super) fn indentation(&self, at: usize) -> Option<usize> {
        let before = self.cursor.text[..at].trim_end_matches([' ', '\t']);
        before.ends_with(['\n', '\r']).then(|| indentation(self.cursor.text, at))
    }

    /// Makes way for a child that starts here. A script has none.
    pub(super) fn begin_child(&mut self) {
        let tag_start = self.cursor.at;
        if self.is_in_script() && self.open.len() > 1 {
            self.close_unclosed(tag_start);
        }
        let line = self.indentation(tag_start).map(|indentation| Line { tag_start, indentation });
        if let Some(parent) = self.open.last_mut() {
            parent.note_child(line);
        }
    }

    pub(super) fn open(&mut self, name: &'t str, tag: Span, is_half_typed: bool, guesses_before: usize) {
        let is_inset =
            |&own: &usize| self.open.last().is_some_and(|parent| own > parent.indentation.unwrap_or(0));
        self.open.push(Open {
            name,
            is_ended_script: name == SCRIPT_ELEMENT && self.script_ends_ahead(),
            tag,
            is_half_typed,
            indentation: self.indentation(tag.start as usize).filter(is_inset),
            outdent: None,
            has_children: false,
            guesses_before,
        });
    }

    pub(super) fn end_tag(&mut self) {
        let (start, end) = (self.cursor.at, self.end_of_junk());
        let mut tag = self.cursor;
        tag.eat("</");
        let found = tag.token();
        let is_misspelt =
            |expected: &str| expected.starts_with(found) || !related(found, [expected], 1).is_empty();
        let innermost = self.open.len() - 1;
        let matching = self.open.iter().rposition(|element| element.name == found);
        // The root is not ended on a guess, since all that follows would be lost.
        let Some(depth) =
            matching.or((innermost > 0 && is_misspelt(self.open[innermost].name)).then_some(innermost))
        else {
            return self.junk();
        };
        while self.open.len() > depth + 1 {
            self.close_unclosed(start);
        }
        let name = self.spelling(self.open[depth].name);
        let name_end = tag.at;
        tag.spaces();
        let is_closed = tag.eat(">");
        // What follows a half-typed end tag may be its parent's text.
        self.cursor.at = if is_closed || self.cursor.text[..end].ends_with('>') { end } else { name_end };
        if !is_closed || name != found {
            self.patch.guess(start..self.cursor.at, format!("</{name}>"));
        }
        if let Some(element) = self.open.pop()
            && element.name == SCRIPT_ELEMENT
            && self.patch.guesses() > element.guesses_before
        {
            self.patch.doubt(element.tag.start as usize..self.cursor.at);
        }
    }

    /// Ends the innermost element at `latest`, or earlier where its looks say so.
    pub(super) fn close_unclosed(&mut self, latest: usize) {
        let Some(element) = self.open.pop() else { return };
        let is_empty = element.is_half_typed && !self.open.is_empty();
        let end = match element.outdent {
            _ if is_empty => element.tag.end as usize,
            Some(line) => line.tag_start,
            None => latest,
        };
        self.patch.insert(end, format!("</{}>", self.spelling(element.name)));
        let is_cut_text = !element.has_children || element.name == SCRIPT_ELEMENT;
        self.patch.doubt(if is_cut_text { Span::new(element.tag.start as usize, end) } else { element.tag });
        if let Some(parent) = self.open.last_mut() {
            parent.note_child(element.outdent);
        }
    }
}
