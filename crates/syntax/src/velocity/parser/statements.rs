//! Text, comments, `#set` and `#if`.

use super::{Kind, Parsed, Parser, Token};
use crate::ParseError;
use crate::velocity::{Block, Branch, Expr, ExprKind, Node, Version};

impl Parser<'_> {
    pub(super) fn template(mut self) -> Vec<Node> {
        let mut nodes = self.block().nodes;
        while self.kind() != Kind::Eof {
            self.stray();
            nodes.append(&mut self.block().nodes);
        }
        nodes
    }

    /// Reads up to the next `#else`, `#elseif` or `#end` of this level.
    pub(super) fn block(&mut self) -> Block {
        let (start, mut nodes) = (self.taken, Vec::new());
        while !matches!(self.kind(), Kind::End | Kind::Else | Kind::ElseIf | Kind::Eof) {
            let node = self.statement();
            nodes.extend(self.or_recover(node).flatten());
        }
        Block { nodes, span: self.span(start, self.taken) }
    }

    /// Takes the `#end` of the block that `opener` began. Whatever stands before it joins `last`.
    pub(super) fn end(&mut self, opener: Token, last: &mut Block) {
        while matches!(self.kind(), Kind::Else | Kind::ElseIf) {
            self.stray();
            let more = self.block();
            last.span = last.span.cover(more.span);
            last.nodes.extend(more.nodes);
        }
        if !self.eat(Kind::End) && !self.skipped {
            let error = self.unclosed(opener);
            self.report(error);
        }
    }

    fn statement(&mut self) -> Parsed<Option<Node>> {
        match self.kind() {
            Kind::If => return self.nested(|parser| Ok(Some(parser.conditional()))),
            Kind::Set => return self.assignment(),
            Kind::Word => return self.nested(Self::directive),
            Kind::Identifier => return self.print(),
            Kind::BraceOpen if self.kind_at(1) == Kind::Identifier => return self.print(),
            Kind::LineCommentStart => self.line_comment(),
            // The character that ends the text for 2.3 also breaks up an unparsed block, which fails if too
            // little of it is left to cut `#[[` from.
            Kind::VerbatimEnd => {
                let token = self.take();
                if self.slice(token.signs, token.start).encode_utf16().nth("#[[".len() - 1).is_none() {
                    return Err(ParseError::new(
                        self.span_of(token),
                        "`#[[` cannot hold the character U+001C.",
                    ));
                }
            }
            Kind::Text
            | Kind::Dot
            | Kind::Open
            | Kind::Close
            | Kind::Integer
            | Kind::Float
            | Kind::String
            | Kind::BraceOpen
            | Kind::BraceClose
            | Kind::CommentEnd
            | Kind::LoneSign
            | Kind::Pipe
            | Kind::AdjacentOr
            | Kind::Stop => drop(self.take()),
            Kind::Blank | Kind::Newline if self.version > Version::V1_5 => drop(self.take()),
            _ => return Err(self.unexpected("text or a directive")),
        }
        Ok(None)
    }

    pub(super) fn line_comment(&mut self) {
        self.take();
        self.eat(Kind::LineCommentEnd);
    }

    fn print(&mut self) -> Parsed<Option<Node>> {
        Ok(match self.reference()?.kind {
            ExprKind::Reference(reference) => Some(Node::Print(reference)),
            _ => None,
        })
    }

    fn assignment(&mut self) -> Parsed<Option<Node>> {
        self.take();
        self.skip_blanks();
        let target = self.reference()?;
        let value = self.assigned_value();
        let value = self.or_recover(value).unwrap_or(Expr { span: target.span, kind: ExprKind::Broken });
        Ok(match target.kind {
            ExprKind::Reference(target) => Some(Node::Set { target, value }),
            _ => None,
        })
    }

    fn assigned_value(&mut self) -> Parsed<Expr> {
        self.skip_blanks();
        self.expect(Kind::Equals, "`=`")?;
        let value = self.expression()?;
        self.expect(Kind::Close, "`)`")?;
        self.lexer.in_set = false;
        Ok(value)
    }

    fn conditional(&mut self) -> Node {
        let opener = self.token(0);
        let mut last = self.branch();
        let mut branches = Vec::new();
        while last.condition.is_some() && matches!(self.kind(), Kind::ElseIf | Kind::Else) {
            branches.push(std::mem::replace(&mut last, self.branch()));
        }
        self.end(opener, &mut last.body);
        branches.push(last);
        Node::If(branches)
    }

    fn branch(&mut self) -> Branch {
        let keyword = self.take();
        let condition = (keyword.kind != Kind::Else).then(|| {
            let (condition, span) = (self.condition(), self.span_of(keyword));
            self.or_recover(condition).unwrap_or(Expr { span, kind: ExprKind::Broken })
        });
        Branch { condition, body: self.block() }
    }

    fn condition(&mut self) -> Parsed<Expr> {
        self.skip_blanks();
        self.expect(Kind::Open, "`(` and a condition")?;
        let condition = self.expression()?;
        if self.kind() == Kind::Equals {
            let span = self.next_span();
            let error = ParseError::new(span, "A condition compares with `==`, and cannot assign.");
            return Err(error.with_fix("Write `==`", span, "=="));
        }
        self.expect(Kind::Close, "`)`")?;
        Ok(condition)
    }
}
