//! Words the error at which parsing stops, naming the likely mistake where the tokens show one.

use super::{Parser, Stop};
use crate::Span;
use crate::bsh::error::{delete, insert, replace};
use crate::bsh::token::Kind;
use crate::bsh::{BinaryOp, ErrorKind, ExprId, ExprKind, SyntaxError};

fn fault(span: Span, message: impl Into<String>) -> SyntaxError {
    SyntaxError::new(ErrorKind::Unexpected, span, message)
}

impl Parser<'_> {
    pub(super) fn unexpected(&mut self, expected: &str) -> Stop {
        self.stop_at_token(|parser| parser.expected(expected))
    }

    pub(super) fn expected_name(&mut self) -> Stop {
        self.stop_at_token(|parser| parser.reserved_word().unwrap_or_else(|| parser.expected("a name")))
    }

    pub(super) fn expected_expression(&mut self) -> Stop {
        self.stop_at_token(|parser| {
            parser.misplaced_operand().unwrap_or_else(|| parser.expected("an expression"))
        })
    }

    fn stop_at_token(&mut self, fallback: impl FnOnce(&Self) -> SyntaxError) -> Stop {
        // Neither a trial nor the second reading needs a reason, and finding one reads the whole script.
        if self.probing || self.recovery.is_some() {
            return Stop;
        }
        let error = (self.lexed.fatal.clone().filter(|_| self.kind() == Kind::End))
            .or_else(|| self.adjacent_hole())
            .or_else(|| self.xml_entity())
            .or_else(|| self.unbalanced_bracket())
            .or_else(|| self.foreign_syntax())
            .unwrap_or_else(|| fallback(self));
        self.stop(error)
    }

    /// `a { ... }` failed as a property access. It is nearly always a block after something mistyped.
    pub(super) fn block_after_expression(
        &mut self,
        target: ExprId,
        brace: usize,
        known_errors: usize,
    ) -> Stop {
        if self.script.errors[known_errors..].last().is_none_or(|error| error.kind != ErrorKind::Unexpected) {
            return Stop;
        }
        self.script.errors.truncate(known_errors);
        self.at = brace;
        self.stop(match &self.script[target].kind {
            ExprKind::NewArray { .. } => fault(self.span(), "An array takes a length or elements, not both."),
            ExprKind::Call { receiver: None, name, .. }
                if matches!(name.text.as_str(), "elseif" | "elsif" | "elif") =>
            {
                fault(name.span, "Write `else if`.")
                    .with_fix("Write `else if`", vec![replace(name.span, "else if")])
            }
            _ => fault(
                self.span(),
                "A block cannot follow an expression. Look for a misspelt keyword or a missing `;`.",
            ),
        })
    }

    fn expected(&self, expected: &str) -> SyntaxError {
        if self.is_at_end() {
            let end = self.previous_end();
            return fault(
                Span { start: end, end },
                format!("Expected {expected}, but the script ends here."),
            );
        }
        let found = match self.kind() {
            Kind::String | Kind::LongString => "a string".to_owned(),
            Kind::Char | Kind::BadLiteral => "a literal".to_owned(),
            Kind::Integer | Kind::Float => "a number".to_owned(),
            Kind::ModelPath => "`$(...)`".to_owned(),
            // After a stray quote, this word is really the inside of a string.
            Kind::Ident if self.previous_kind(1) == Kind::String => "a name".to_owned(),
            _ => format!("`{}`", self.spelling(self.span())),
        };
        fault(self.span(), format!("Expected {expected}, found {found}."))
    }

    pub(super) fn previous_kind(&self, back: usize) -> Kind {
        self.at.checked_sub(back).map_or(Kind::End, |index| self.kind_at(index))
    }

    fn previous_span(&self) -> Span {
        self.token(self.at.saturating_sub(1)).span
    }

    fn adjacent_hole(&self) -> Option<SyntaxError> {
        let nearby = self.at.saturating_sub(1)..=self.at + usize::from(self.kind() == Kind::Dot);
        let hole = nearby.map(|index| self.token(index)).find(|token| token.kind == Kind::Hole)?;
        let message =
            format!("The script cannot be read until the build replaces `{}`.", self.spelling(hole.span));
        Some(SyntaxError::new(ErrorKind::UnresolvedToken, hole.span, message))
    }

    fn xml_entity(&self) -> Option<SyntaxError> {
        const ENTITIES: [(&str, &str); 4] = [("&amp;", "&"), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\"")];
        (self.at.saturating_sub(3)..=self.at).find_map(|index| {
            let start = self.token(index).span.start as usize;
            let (entity, plain) =
                ENTITIES.iter().find(|(entity, _)| self.text[start..].starts_with(entity))?;
            let repeats = if self.text[start + entity.len()..].starts_with(entity) { 2 } else { 1 };
            let span = Span::new(start, start + entity.len() * repeats);
            let message =
                format!("`{entity}` reached BeanShell undecoded. Inside CDATA, write `{plain}` itself.");
            Some(
                fault(span, message)
                    .with_fix("Decode the entity", vec![replace(span, plain.repeat(repeats))]),
            )
        })
    }

    /// Habits from other languages, and slips that leave a telling pair of tokens.
    fn foreign_syntax(&self) -> Option<SyntaxError> {
        let (span, pair) = (self.span(), self.previous_span().cover(self.span()));
        let rewrite = |span, message: &str, text: &str| {
            fault(span, message).with_fix(&format!("Write `{text}`"), vec![replace(span, text)])
        };
        Some(match (self.previous_kind(1), self.kind()) {
            (Kind::Op(BinaryOp::Eq | BinaryOp::Ne), Kind::Assign(None)) => {
                fault(pair, "BeanShell has no `===` or `!==`. Use `==` or `!=`, or `equals` for objects.")
                    .with_fix("Remove the last `=`", vec![delete(span)])
            }
            (Kind::LESS, Kind::GREATER) => rewrite(pair, "The operator for \"not equal\" is `!=`.", "!="),
            (Kind::STAR, Kind::STAR) => fault(pair, "BeanShell has no `**`. Use `Math.pow`."),
            (Kind::Question, Kind::Dot | Kind::Colon | Kind::Question) => {
                fault(pair, "BeanShell has no null-safe operators. Compare with `null`.")
            }
            (Kind::Comma, Kind::CloseParen) => fault(self.previous_span(), "Nothing follows this comma.")
                .with_fix("Remove the comma", vec![delete(self.previous_span())]),
            (Kind::String, Kind::String) => fault(span, "Two strings need a `+` or a comma between them.")
                .with_fix("Join them with `+`", vec![insert(self.previous_span().end, " +")]),
            (Kind::Dot, Kind::New) => fault(span, "BeanShell has no `outer.new Inner()`."),
            (Kind::Ident, Kind::Ident) if self.spelling(span) == "in" => {
                rewrite(span, "A for-each loop is written `for (item : items)`.", ":")
            }
            (Kind::Ident, Kind::Ident) if self.spelling(span) == "as" => fault(
                span,
                "BeanShell has no `as`: an import cannot be renamed, and a cast is `(Type) value`.",
            ),
            (_, Kind::Reserved) if self.spelling(span).starts_with('@') => {
                fault(span, "BeanShell rejects `@and_assign` and `@or_assign`. Write `&=` or `|=`.")
            }
            (Kind::Ident | Kind::CloseParen | Kind::CloseBracket | Kind::Integer, Kind::Assign(_)) => {
                fault(span, "What is on the left cannot be assigned to. To compare, write `==`.")
            }
            (Kind::Ident | Kind::CloseBracket, _) if self.peek(1) == Kind::Assign(None) => {
                return self.reserved_word();
            }
            _ => return None,
        })
    }

    fn reserved_word(&self) -> Option<SyntaxError> {
        let word = self.spelling(self.span());
        (self.kind() != Kind::Ident && word.starts_with(|first: char| first.is_ascii_lowercase()))
            .then(|| fault(self.span(), format!("`{word}` is a reserved word, so it cannot be a name.")))
    }

    fn misplaced_operand(&self) -> Option<SyntaxError> {
        let message = match self.kind() {
            _ if self.peek(1) == Kind::Assign(None) => return self.reserved_word(),
            Kind::OpenBrace => {
                "Bare `{ }` makes an array only in a typed declaration. Write `new Type[] { ... }`."
            }
            Kind::OpenBracket => {
                "BeanShell has no `[ ]` literals. Write `new Object[] { ... }` or `Arrays.asList(...)`."
            }
            Kind::Else => {
                "This `else` follows no `if`. Look for a stray `;` or `}`, or missing braces, before it."
            }
            Kind::Catch | Kind::Finally => {
                "No `try` block ends just before this. Look for a stray `;` or `}`."
            }
            Kind::Case | Kind::Default => "This label is not directly inside a `switch`.",
            Kind::Import => "An `import` must stand by itself, at the top level or in a block.",
            Kind::LESS if self.peek(1) == Kind::Not || self.peek(1) == Kind::Question => {
                "This is XML markup, not BeanShell."
            }
            _ => return None,
        };
        Some(fault(self.span(), message))
    }
}
