//! Velocity's lexer is a stack of states that both it and the parser move. Which templates load depends on
//! every one of those moves, odd ones included, so tokens are read only on demand.

mod patterns;
mod rules;

use patterns::{Ahead, run};
pub(super) use rules::Kind;
use rules::*;

use super::Version;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// Where the signs before it start, such as the `$!` of a name.
    pub signs: usize,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy)]
struct Frame {
    state: States,
    opened: u32,
    closed: u32,
    braces: i32,
}

const OUTERMOST: Frame = Frame { state: TEXT, opened: 0, closed: 0, braces: 0 };

pub(super) struct Lexer {
    text: String,
    version: Version,
    at: usize,
    end_of_backslashes: usize,
    frame: Frame,
    stack: Vec<Frame>,
    in_comment: bool,
    pub in_set: bool,
}

impl Lexer {
    pub fn new(text: &str, version: Version) -> Self {
        let text = [text, if version == Version::V2_3 { END_MARK } else { "" }].concat();
        let (frame, stack) = (OUTERMOST, Vec::new());
        Self { text, version, at: 0, end_of_backslashes: 0, frame, stack, in_comment: false, in_set: false }
    }

    /// Goes on at `offset`, as if in plain text.
    pub fn restart(&mut self, offset: usize) {
        self.stack.clear();
        (self.at, self.end_of_backslashes, self.frame) = (offset, 0, OUTERMOST);
        (self.in_comment, self.in_set) = (false, false);
    }

    /// The first character after the tokens read so far that is not white space.
    pub fn next_visible(&self) -> Option<char> {
        self.text[self.at..].trim_start_matches([' ', '\t', '\n', '\r']).chars().next()
    }

    pub fn is_after_variable(&self) -> bool {
        self.is_in(REFERENCE)
    }

    pub fn expect_arguments(&mut self) {
        self.frame.state = DIRECTIVE;
    }

    pub fn next(&mut self) -> Token {
        let mut signs = self.at;
        loop {
            let start = self.at;
            let Some((kind, length)) = self.longest_match() else {
                let kind = if signs == self.text.len() { Kind::Eof } else { Kind::Illegal };
                let end = start + self.text[start..].chars().next().map_or(0, char::len_utf8);
                return Token { kind, signs, start, end };
            };
            self.at += length;
            self.act(kind, start);
            match kind {
                Kind::Dollar
                | Kind::Hash
                | Kind::CommentStart
                | Kind::DocCommentStart
                | Kind::VerbatimStart
                | Kind::VerbatimText => {}
                Kind::CommentText | Kind::Terminator => signs = self.at,
                _ => return Token { kind, signs, start, end: self.at },
            }
        }
    }

    fn longest_match(&mut self) -> Option<(Kind, usize)> {
        let text = Some(&self.text[self.at..]).filter(|text| !text.is_empty())?;
        if self.end_of_backslashes <= self.at {
            self.end_of_backslashes = self.at + run(text, |byte| byte == b'\\');
        }
        let ahead = Ahead { text, backslashes: self.end_of_backslashes - self.at, version: self.version };
        let rules = RULES.iter().filter(|(_, _, states)| self.is_in(states[self.version as usize]));
        let matches = rules.filter_map(|&(kind, pattern, _)| Some((kind, ahead.length_of(pattern)?)));
        matches.reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    fn act(&mut self, kind: Kind, start: usize) {
        let (old, newest) = (self.version == Version::V1_5, self.version == Version::V2_3);
        match kind {
            Kind::Dollar if !self.in_comment => {
                self.leave_if(REFERENCE | AFTER_DOLLAR);
                self.enter_after_sign(if old { REFERENCE } else { AFTER_DOLLAR });
            }
            Kind::Hash if !self.in_comment => {
                self.leave_if(REFERENCE | AFTER_DOLLAR | MEMBER);
                self.enter_after_sign(AFTER_HASH);
            }
            Kind::CommentStart if old || !self.in_comment => self.enter_comment(COMMENT),
            Kind::DocCommentStart if old || !self.in_comment => {
                self.at = start + "#**".len();
                self.enter_comment(DOC_COMMENT);
            }
            Kind::VerbatimStart if !self.in_comment => self.enter_comment(VERBATIM),
            Kind::LineCommentStart if !self.in_comment => {
                self.leave_if(REFERENCE | AFTER_DOLLAR);
                self.in_comment = true;
                self.enter(LINE_COMMENT);
            }
            Kind::LineCommentEnd | Kind::CommentEnd | Kind::VerbatimEnd => {
                self.in_comment = false;
                self.leave();
                if !old && kind != Kind::VerbatimEnd {
                    self.leave_if(REFERENCE | AFTER_CALL);
                }
            }
            Kind::Terminator => {
                self.at = start;
                self.leave();
            }
            Kind::Set if !self.in_comment => {
                self.enter(DIRECTIVE);
                (self.in_set, self.frame.opened) = (true, 1);
            }
            Kind::Open => {
                self.frame.opened += u32::from(!self.in_comment);
                self.switch_if(MEMBER, CALL);
            }
            Kind::Close if !self.in_comment => self.close_parenthesis(),
            Kind::CallClose => self.frame.state = if old { REFERENCE } else { AFTER_CALL },
            Kind::If | Kind::ElseIf => self.expect_arguments(),
            Kind::Identifier => self.switch_if(AFTER_DOLLAR, REFERENCE),
            Kind::Dot => (self.at, self.frame.state) = (start + 1, MEMBER),
            Kind::IndexOpen => self.enter(INDEX),
            Kind::Newline => self.in_set = false,
            Kind::String => self.end_literal(DIRECTIVE),
            Kind::Float => self.end_literal(!(CALL | FALLBACK)),
            Kind::Integer => {
                self.at = start + self.text[start..self.at].trim_end_matches('.').len();
                self.end_literal(!(CALL | FALLBACK | INDEX));
            }
            Kind::BraceOpen | Kind::MapOpen if newest => self.frame.braces += 1,
            Kind::MapClose if newest => {
                self.frame.braces -= 1;
                self.leave_if(if self.frame.braces == 0 { FALLBACK } else { 0 });
            }
            Kind::BraceClose if newest => {
                while self.frame.braces == 0 && !self.is_in(TEXT) {
                    self.leave();
                }
                self.leave_if(!(TEXT | DIRECTIVE | CALL));
            }
            Kind::Pipe if self.frame.braces == 1 => self.frame.state = FALLBACK,
            Kind::Pipe
            | Kind::AdjacentOr
            | Kind::BraceClose
            | Kind::IndexClose
            | Kind::LoneSign
            | Kind::End
            | Kind::Else
            | Kind::Stop => self.leave(),
            _ => {}
        }
    }

    fn is_in(&self, states: States) -> bool {
        self.frame.state & states != 0
    }

    fn switch_if(&mut self, from: States, to: States) {
        if self.is_in(from) {
            self.frame.state = to;
        }
    }

    fn enter(&mut self, state: States) {
        self.stack.push(self.frame);
        self.frame = Frame { state, opened: 0, braces: 0, ..self.frame };
    }

    /// From 2.0 on, a sign that led nowhere gives its frame to the next.
    fn enter_after_sign(&mut self, state: States) {
        if self.version != Version::V1_5 && self.is_in(AFTER_DOLLAR | AFTER_HASH) {
            self.frame.state = state;
        } else {
            self.enter(state);
        }
    }

    fn enter_comment(&mut self, state: States) {
        self.in_comment = true;
        self.enter_after_sign(state);
    }

    pub fn leave(&mut self) {
        self.frame = self.stack.pop().unwrap_or(Frame { state: TEXT, opened: 0, ..self.frame });
    }

    fn leave_if(&mut self, states: States) {
        if self.is_in(states) {
            self.leave();
        }
    }

    /// A literal outside parentheses ends its directive, as in `#12`.
    fn end_literal(&mut self, states: States) {
        if self.frame.opened == 0 && !self.in_set {
            self.leave_if(states);
        }
    }

    fn close_parenthesis(&mut self) {
        while self.frame.opened == 0 {
            let was_outermost = self.stack.is_empty();
            self.leave();
            if was_outermost {
                return;
            }
        }
        if self.frame.opened == self.frame.closed + 1 {
            self.leave();
        } else {
            self.frame.closed += 1;
        }
    }
}
