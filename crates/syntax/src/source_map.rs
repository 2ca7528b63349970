//! Decoded text that remembers where each of its bytes stood in the text it was decoded from.

use crate::Span;

/// The output of a decoding step, with the way back to its input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mapped {
    pub text: String,
    pub map: SourceMap,
}

impl Mapped {
    /// Text that stands unchanged at offset `at` of the input.
    pub fn verbatim(text: &str, at: usize) -> Self {
        let mut builder = Builder::starting_at(at);
        builder.copy(text);
        builder.finish()
    }

    /// Text that comes from elsewhere, and that `span` of the input only stands for. No edit can change it.
    pub fn standing_for(text: &str, span: Span) -> Self {
        let mut builder = Builder::starting_at(span.start as usize);
        builder.push(text, span.range().len(), Link::Partial);
        builder.finish()
    }

    /// Adds text from any other place in the same input.
    pub fn append(&mut self, more: &Self) {
        self.map.push_part(&more.map, Span::new(0, more.text.len()), self.text.len() as u32);
        self.text.push_str(&more.text);
    }

    /// A part of the text, still mapped to the same input. `span` must lie on character boundaries.
    pub fn slice(&self, span: Span) -> Self {
        Self { text: self.text[span.range()].to_owned(), map: self.map.slice(span) }
    }

    /// The same text, mapped one step further back: `earlier` is the map of the step that made our input.
    pub fn compose(self, earlier: &SourceMap) -> Self {
        Self { map: self.map.compose(earlier), text: self.text }
    }
}

/// Walks an input from left to right, saying what becomes of each stretch.
#[derive(Debug)]
pub struct Builder {
    mapped: Mapped,
    position: usize,
}

impl Builder {
    pub fn starting_at(offset: usize) -> Self {
        let map = SourceMap { segments: Vec::new(), origin: offset as u32 };
        Self { mapped: Mapped { text: String::new(), map }, position: offset }
    }

    /// The offset of the first input byte that is not accounted for yet.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The input continues with `text`, which is kept.
    pub fn copy(&mut self, text: &str) {
        self.push(text, text.len(), Link::Copied);
    }

    /// The next `input_length` bytes become `text`.
    pub fn replace(&mut self, input_length: usize, text: &str) {
        self.push(text, input_length, Link::Replaced);
    }

    /// The next `input_length` bytes are dropped.
    pub fn gap(&mut self, input_length: usize) {
        self.position += input_length;
    }

    pub fn finish(self) -> Mapped {
        self.mapped
    }

    fn push(&mut self, text: &str, input_length: usize, link: Link) {
        let Mapped { text: output, map } = &mut self.mapped;
        map.push(Segment {
            output: Span::new(output.len(), output.len() + text.len()),
            input: Span::new(self.position, self.position + input_length),
            link,
        });
        output.push_str(text);
        self.position += input_length;
    }
}

/// Takes spans of a step's output back to its input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceMap {
    /// Tile the output, in order. Input that no segment covers is a gap.
    segments: Vec<Segment>,
    /// Where an empty output stands.
    origin: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Segment {
    output: Span,
    input: Span,
    link: Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Link {
    Copied,
    Replaced,
    /// Only a part of what the input became, so that editing the input would change more than this.
    Partial,
}

impl Segment {
    /// The segment narrowed to the output that it shares with `span`.
    fn clip(self, span: Span) -> Self {
        let within = |offset: u32| offset.clamp(self.output.start, self.output.end);
        let output = Span { start: within(span.start), end: within(span.end) };
        let (input, link) = match self.link {
            Link::Copied => (moved(output, self.output.start, self.input.start), Link::Copied),
            link if output.end == self.output.start => (Span::empty_at(self.input.start as usize), link),
            link if output.start == self.output.end => (Span::empty_at(self.input.end as usize), link),
            link if output == self.output => (self.input, link),
            _ => (self.input, Link::Partial),
        };
        Self { output, input, link }
    }
}

impl SourceMap {
    /// The map of a step that changed nothing.
    pub fn identity(length: usize) -> Self {
        let (mut map, whole) = (Self::default(), Span::new(0, length));
        map.push(Segment { output: whole, input: whole, link: Link::Copied });
        map
    }

    /// The input that `span` came from, widened to whole replacements. Offsets past the end map to the end.
    pub fn to_input(&self, span: Span) -> Span {
        match self.touching(span) {
            [] => Span::empty_at(self.origin as usize),
            [only] => only.clip(span).input,
            [first, .., last] => first.clip(span).input.cover(last.clip(span).input),
        }
    }

    /// The input to edit in order to change `span` and nothing else.
    /// There is none when `span` splits a replacement or crosses a gap.
    pub fn to_input_exact(&self, span: Span) -> Option<Span> {
        let segments = self.touching(span);
        let whole = segments.iter().all(|segment| segment.clip(span).link != Link::Partial);
        let unbroken = segments.windows(2).all(|pair| pair[0].input.end == pair[1].input.start);
        (whole && unbroken).then(|| self.to_input(span))
    }

    /// The map that leads through this one and then through `earlier`.
    pub fn compose(&self, earlier: &Self) -> Self {
        let origin = earlier.to_input(Span::empty_at(self.origin as usize)).start;
        let mut map = Self { segments: Vec::with_capacity(self.segments.len()), origin };
        for &segment in &self.segments {
            if segment.link == Link::Copied {
                map.push_part(earlier, segment.input, segment.output.start);
            } else {
                let exact = earlier.to_input_exact(segment.input).is_some();
                let link = if exact { segment.link } else { Link::Partial };
                map.push(Segment { output: segment.output, input: earlier.to_input(segment.input), link });
            }
        }
        map
    }

    fn slice(&self, span: Span) -> Self {
        let mut map = Self { segments: Vec::new(), origin: self.to_input(span).start };
        map.push_part(self, span, 0);
        map
    }

    /// Appends what `source` says of `span`, as the output from offset `at` on.
    fn push_part(&mut self, source: &Self, span: Span, at: u32) {
        for segment in source.touching(span) {
            let part = segment.clip(span);
            if !part.output.is_empty() {
                self.push(Segment { output: moved(part.output, span.start, at), ..part });
            }
        }
    }

    fn push(&mut self, segment: Segment) {
        match self.segments.last_mut() {
            _ if segment.output.is_empty() => {}
            Some(last)
                if (last.link, segment.link) == (Link::Copied, Link::Copied)
                    && last.input.end == segment.input.start =>
            {
                last.output.end = segment.output.end;
                last.input.end = segment.input.end;
            }
            _ => self.segments.push(segment),
        }
    }

    /// The segments under `span`. An empty span belongs to the segment after it, else to the last.
    fn touching(&self, span: Span) -> &[Segment] {
        let Some(last) = self.segments.len().checked_sub(1) else { return &[] };
        let first = self.segments.partition_point(|segment| segment.output.end <= span.start).min(last);
        let end = self.segments.partition_point(|segment| segment.output.start < span.end);
        &self.segments[first..end.max(first + 1)]
    }
}

/// `span`, shifted so that offset `from` lands on `to`.
fn moved(span: Span, from: u32, to: u32) -> Span {
    Span { start: span.start - from + to, end: span.end - from + to }
}
