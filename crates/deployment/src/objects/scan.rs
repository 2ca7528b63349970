//! Finds the top-level objects of an XML stream without parsing their contents.
//!
//! The scanner works on bytes in any ASCII-compatible encoding, holds one small window of the
//! stream, and forgives whatever does not hide an object's boundaries.

use std::io::{self, Read};
use std::ops::Range;

use super::window::Window;
use crate::artifact::{Container, INCLUDE, Role};

/// An object's start tag and place, with names and values still as bytes.
#[derive(Debug)]
pub(super) struct Sighting {
    pub(super) tag: Tag,
    /// Open-ended (`..u64::MAX`) for the root element, whose end is not looked for.
    pub(super) range: Range<u64>,
    /// Line breaks between the start of the scan and the object.
    pub(super) lines_before: u64,
    pub(super) merge: bool,
}

/// The element name and the few attributes that the index keeps.
#[derive(Debug, Default)]
pub(super) struct Tag {
    pub(super) element: Vec<u8>,
    pub(super) name: Option<Vec<u8>>,
    pub(super) id: Option<Vec<u8>>,
    pub(super) kind: Option<Vec<u8>>,
    pub(super) workgroup: bool,
    value: Option<Vec<u8>>,
    empty: bool,
}

/// What a scan meets, in file order.
#[derive(Debug)]
pub(super) enum Event {
    Object(Sighting),
    /// The `value` of an `include` action.
    Include(Vec<u8>),
}

/// Why a scan stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// The root element was seen whole or needs no more reading, or there is none.
    Finished,
    /// The stream ended between two objects, without the root's end tag.
    Unclosed,
    /// The stream ended inside an object.
    CutShort,
    /// The scan reached its limit, at the `<` of something directly under `<sailpoint>`.
    Paused { offset: u64, lines_before: u64 },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Prolog,
    Bundle,
    /// Inside an `ImportAction`, which is the root when `root` is set.
    Action {
        role: Role,
        root: bool,
    },
}

pub(super) struct Scanner<R> {
    window: Window<R>,
    depth: Depth,
}

impl<R: Read> Scanner<R> {
    /// Scans from `offset`: the start of the document, or a place between two children of `<sailpoint>`.
    pub(super) fn new(reader: R, offset: u64) -> Self {
        let depth = if offset == 0 { Depth::Prolog } else { Depth::Bundle };
        Self { window: Window::new(reader, offset), depth }
    }

    /// Reports objects until the document ends, or one would start at or after `limit`.
    pub(super) fn run(&mut self, limit: u64, mut report: impl FnMut(Event)) -> io::Result<Stop> {
        match self.run_to_end_of_input(limit, &mut report) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Ok(if self.depth == Depth::Prolog { Stop::Finished } else { Stop::CutShort })
            }
            other => other,
        }
    }

    fn run_to_end_of_input(&mut self, limit: u64, report: &mut dyn FnMut(Event)) -> io::Result<Stop> {
        loop {
            match self.window.skip_to(b"<") {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof && self.depth != Depth::Prolog => {
                    return Ok(Stop::Unclosed);
                }
                other => other?,
            }
            if self.depth == Depth::Bundle && self.window.offset() >= limit {
                return Ok(Stop::Paused {
                    offset: self.window.offset(),
                    lines_before: self.window.lines_before(),
                });
            }
            if self.skip_non_element()? {
                continue;
            }
            let closed_root =
                if self.window.starts_with(b"</")? { self.end_tag()? } else { self.element(report)? };
            if closed_root {
                return Ok(Stop::Finished);
            }
        }
    }

    /// Passes over a comment, CDATA section, instruction or declaration at the cursor.
    fn skip_non_element(&mut self) -> io::Result<bool> {
        const CDATA: &[u8] = b"<![CDATA[";
        let end: &[u8] = match self.window.peek(CDATA.len())? {
            [_, b'?', ..] => b"?>",
            [_, b'!', b'-', b'-', ..] => b"-->",
            markup if markup.starts_with(CDATA) => b"]]>",
            // The declarations of an internal subset are met one by one, like anything else.
            [_, b'!', ..] => {
                let length = self.markup_length(b"[>")?;
                self.window.advance(length);
                return Ok(true);
            }
            _ => return Ok(false),
        };
        self.window.advance(2);
        self.window.skip_to(end)?;
        self.window.advance(end.len());
        Ok(true)
    }

    /// Returns whether the tag closed the root.
    fn end_tag(&mut self) -> io::Result<bool> {
        let closes_root = match self.depth {
            Depth::Action { root, .. } if self.window.starts_with(b"</ImportAction")? => {
                self.depth = Depth::Bundle;
                root
            }
            _ => self.window.starts_with(b"</sailpoint")?,
        };
        self.window.advance(2);
        Ok(closes_root)
    }

    /// Returns whether the element was the root and needs no more reading.
    fn element(&mut self, report: &mut dyn FnMut(Event)) -> io::Result<bool> {
        let start = self.window.offset();
        let lines_before = self.window.lines_before();
        let root = self.depth == Depth::Prolog;
        let mut tag = self.start_tag()?;
        let name = tag.name.as_deref().unwrap_or_default();
        if let Some(container) = Container::of(&tag.element, name) {
            if let Some(file) = tag.value.take().filter(|_| name == INCLUDE.as_bytes()) {
                report(Event::Include(file));
            }
            match container {
                Container::Bundle => self.depth = Depth::Bundle,
                _ if tag.empty => {}
                action => self.depth = Depth::Action { role: action.role_of_children(), root },
            }
            return Ok(root && tag.empty);
        }
        if !root && !tag.empty {
            self.skip_content(&tag.element)?;
        }
        let end = if root { u64::MAX } else { self.window.offset() };
        let role = if let Depth::Action { role, .. } = self.depth { role } else { Role::Whole };
        if role != Role::Argument {
            let merge = role == Role::Fragment;
            report(Event::Object(Sighting { tag, range: start..end, lines_before, merge }));
        }
        Ok(root)
    }

    fn start_tag(&mut self) -> io::Result<Tag> {
        let length = self.markup_length(b">>")?;
        let tag = Tag::parse(&self.window.rest()[1..length - 1]);
        self.window.advance(length);
        Ok(tag)
    }

    /// The length of the markup at the cursor, through the first unquoted byte of `ends`.
    fn markup_length(&mut self, ends: &[u8; 2]) -> io::Result<usize> {
        loop {
            let rest = self.window.rest();
            let mut quote = None;
            let end = rest.iter().position(|byte| {
                match quote {
                    None if matches!(byte, b'"' | b'\'') => quote = Some(byte),
                    None => return ends.contains(byte),
                    Some(open) if open == byte => quote = None,
                    Some(_) => {}
                }
                false
            });
            match end {
                Some(end) => return Ok(end + 1),
                None => self.window.extend()?,
            }
        }
    }

    /// Moves past the end tag that matches a start tag just read.
    fn skip_content(&mut self, element: &[u8]) -> io::Result<()> {
        let mut depth = 1_usize;
        while depth > 0 {
            let Some(at) = next_boundary(self.window.rest(), element) else {
                self.window.advance(self.window.rest().len().saturating_sub(element.len() + 1));
                self.window.extend()?;
                continue;
            };
            self.window.advance(at);
            if self.skip_non_element()? {
                continue;
            }
            let closing = self.window.starts_with(b"</")?;
            let name_end = 1 + usize::from(closing) + element.len();
            if !self.window.peek(name_end + 1)?.get(name_end).is_some_and(|&byte| ends_name(byte)) {
                self.window.advance(1);
                continue;
            }
            let length = self.markup_length(b">>")?;
            if closing {
                depth -= 1;
            } else if self.window.rest()[length - 2] != b'/' {
                depth += 1;
            }
            self.window.advance(length);
        }
        Ok(())
    }
}

/// The first `<!`, `<Element` or `</Element`: all that can end an element, or move or hide its end.
///
/// A large export spends its time here. The test of a whole block has no branch, so the compiler turns
/// it into vector instructions, and one pass does the work of three substring searches.
fn next_boundary(bytes: &[u8], element: &[u8]) -> Option<usize> {
    const BLOCK: usize = 128;
    let initial = element.first().copied().unwrap_or(b'!');
    let may_hold_one = |block: &[u8; BLOCK + 2]| {
        let mut hits = 0_u8;
        for at in 0..BLOCK {
            let (next, after_next) = (block[at + 1], block[at + 2]);
            hits |= u8::from(
                (block[at] == b'<') & ((next == b'!') | (next == initial) | (after_next == initial)),
            );
        }
        hits != 0
    };
    let is_boundary = |&at: &usize| match &bytes[at + 1..] {
        [b'!', ..] => true,
        [b'/', name @ ..] | name => name.starts_with(element),
    };
    let blocks = (0..bytes.len()).step_by(BLOCK);
    blocks.filter(|&start| bytes[start..].first_chunk().is_none_or(may_hold_one)).find_map(|start| {
        let block = &bytes[start..bytes.len().min(start + BLOCK)];
        memchr::memchr_iter(b'<', block).map(|at| start + at).find(is_boundary)
    })
}

fn ends_name(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b'>' | b'/')
}

impl Tag {
    /// Reads what stands between `<` and `>`.
    fn parse(inside: &[u8]) -> Self {
        let name_end = inside.iter().position(|&byte| ends_name(byte)).unwrap_or(inside.len());
        let mut tag =
            Self { element: inside[..name_end].to_vec(), empty: inside.ends_with(b"/"), ..Self::default() };
        let mut rest = &inside[name_end..];
        while let Some(open) = memchr::memchr2(b'"', b'\'', rest) {
            let Some(length) = memchr::memchr(rest[open], &rest[open + 1..]) else { break };
            let value = &rest[open + 1..][..length];
            match rest[..open].trim_ascii().strip_suffix(b"=").map(<[u8]>::trim_ascii) {
                Some(b"name") => tag.name = Some(value.to_vec()),
                Some(b"id") => tag.id = Some(value.to_vec()),
                Some(b"type") => tag.kind = Some(value.to_vec()),
                Some(b"value") => tag.value = Some(value.to_vec()),
                Some(b"workgroup") => tag.workgroup = value == b"true",
                _ => {}
            }
            rest = &rest[open + length + 2..];
        }
        tag
    }
}
