//! Turns the HTML of a signature into Java tokens, dropping markup and annotations.

use memchr::memchr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum HtmlToken<'a> {
    /// A keyword, or a name with any dots in it.
    Word(&'a str),
    /// A class name whose link tells its package.
    Linked {
        package: &'a str,
        name: &'a str,
    },
    Ellipsis,
    Symbol(u8),
}

#[derive(Debug, Default)]
pub(super) struct Tokens<'a> {
    pub tokens: Vec<HtmlToken<'a>>,
    /// Whether `@Deprecated` is among the annotations before the parameter list.
    pub deprecated: bool,
}

pub(super) fn tokenize(html: &str) -> Tokens<'_> {
    let mut lexer = Lexer { rest: html };
    let mut output = Tokens { tokens: Vec::with_capacity(16), deprecated: false };
    while let Some(token) = lexer.next() {
        match token {
            HtmlToken::Word(name) | HtmlToken::Linked { name, .. }
                if name.starts_with('@') && name != "@interface" =>
            {
                output.deprecated |=
                    name == "@Deprecated" && !output.tokens.contains(&HtmlToken::Symbol(b'('));
                lexer.skip_annotation_arguments();
            }
            _ => output.tokens.push(token),
        }
    }
    output
}

#[derive(Clone)]
struct Lexer<'a> {
    rest: &'a str,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = HtmlToken<'a>;

    fn next(&mut self) -> Option<HtmlToken<'a>> {
        loop {
            self.rest = self.rest.trim_ascii_start();
            let token = match *self.rest.as_bytes().first()? {
                b'<' => self.tag(),
                b'&' => self.entity(),
                b'.' if self.rest.starts_with("...") => {
                    self.take(3);
                    Some(HtmlToken::Ellipsis)
                }
                byte if byte == b'@' || is_name_byte(byte) => Some(self.word()),
                byte => {
                    self.take(1);
                    Some(HtmlToken::Symbol(byte))
                }
            };
            if token.is_some() {
                return token;
            }
        }
    }
}

impl<'a> Lexer<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_through(&mut self, last: u8) -> &'a str {
        self.take(memchr(last, self.rest.as_bytes()).map_or(self.rest.len(), |at| at + 1))
    }

    fn word(&mut self) -> HtmlToken<'a> {
        let bytes = self.rest.as_bytes();
        let continues = |at: usize| match bytes[at] {
            b'.' | b'-' => bytes.get(at + 1).is_some_and(|&next| is_name_byte(next)),
            byte => is_name_byte(byte),
        };
        HtmlToken::Word(self.take((1..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len())))
    }

    fn tag(&mut self) -> Option<HtmlToken<'a>> {
        let package = linked_package(self.take_through(b'>'))?;
        let name = self.take(memchr(b'<', self.rest.as_bytes())?);
        let unqualified = name.strip_prefix(package).and_then(|name| name.strip_prefix('.'));
        Some(HtmlToken::Linked { package, name: unqualified.unwrap_or(name) })
    }

    fn entity(&mut self) -> Option<HtmlToken<'a>> {
        let symbol = match self.take_through(b';') {
            "&lt;" => b'<',
            "&gt;" => b'>',
            "&amp;" => b'&',
            "&quot;" => b'"',
            _ => return None,
        };
        Some(HtmlToken::Symbol(symbol))
    }

    fn skip_annotation_arguments(&mut self) {
        let mut ahead = self.clone();
        if ahead.next() != Some(HtmlToken::Symbol(b'(')) {
            return;
        }
        let (mut depth, mut quote) = (1_usize, None);
        while let Some(token) = ahead.next() {
            match (token, quote) {
                (HtmlToken::Symbol(b'\\'), Some(_)) => drop(ahead.next()),
                (HtmlToken::Symbol(symbol), Some(open)) if symbol == open => quote = None,
                (HtmlToken::Symbol(symbol @ (b'"' | b'\'')), None) => quote = Some(symbol),
                (HtmlToken::Symbol(b'('), None) => depth += 1,
                (HtmlToken::Symbol(b')'), None) if depth == 1 => break,
                (HtmlToken::Symbol(b')'), None) => depth -= 1,
                _ => {}
            }
        }
        *self = ahead;
    }
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

/// A link to a class has a title such as `interface in java.util`.
fn linked_package(tag: &str) -> Option<&str> {
    let mut parts = tag.strip_prefix("<a ")?.split('"');
    parts.find(|part| part.ends_with("title="))?;
    let (kind, package) = parts.next()?.rsplit_once(' ')?;
    let package = if package == "&lt;Unnamed&gt;" { "" } else { package };
    (kind.ends_with(" in") && kind != "type parameter in").then_some(package)
}

/// The package and name of each class that `html` links to.
pub(super) fn links(html: &str) -> impl Iterator<Item = (&str, &str)> {
    memchr::memmem::find_iter(html.as_bytes(), "<a ").filter_map(|at| {
        match (Lexer { rest: &html[at..] }).tag()? {
            HtmlToken::Linked { package, name } => Some((package, name)),
            _ => None,
        }
    })
}
