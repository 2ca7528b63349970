//! Types, and the generics that BeanShell lacks. The `scan` functions look ahead and take nothing.

use super::{Parsed, Parser};
use crate::bsh::error::{delete, replace};
use crate::bsh::token::Kind;
use crate::bsh::{BinaryOp, ErrorKind, Primitive, QualifiedName, SyntaxError, TypeRef};

/// The second reading may start afresh at each line of a long run of comparisons.
const MAX_RECOVERED_ARGUMENT_TOKENS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Generics {
    None,
    /// `<OneSimpleName>`, the only form that BeanShell has.
    Simple,
    Modern,
}

#[derive(Clone, Copy)]
pub(super) struct ScannedType {
    pub end: usize,
    pub generics: Generics,
}

#[derive(Clone, Copy)]
pub(super) enum TypeUse {
    /// A variable, a parameter or a return type.
    Declaration,
    New,
    /// Where no type argument is allowed, in words that follow "in".
    Raw(&'static str),
}

impl Parser<'_> {
    pub(super) fn scan_name(&self, mut at: usize) -> usize {
        at += 1;
        while self.kind_at(at) == Kind::Dot && self.kind_at(at + 1) == Kind::Ident {
            at += 2;
        }
        at
    }

    pub(super) fn scan_dims(&self, mut at: usize) -> usize {
        while self.kind_at(at) == Kind::OpenBracket && self.kind_at(at + 1) == Kind::CloseBracket {
            at += 2;
        }
        at
    }

    /// Passes over anything in angle brackets that is made of the tokens of Java's type arguments.
    pub(super) fn scan_type_arguments(&self, start: usize) -> Option<usize> {
        if self.kind_at(start) != Kind::LESS {
            return None;
        }
        let (mut at, mut depth) = (start + 1, 1);
        while depth > 0 {
            if self.recovery.is_some() && at - start > MAX_RECOVERED_ARGUMENT_TOKENS {
                return None;
            }
            depth += match self.kind_at(at) {
                Kind::LESS => 1,
                Kind::GREATER => -1,
                Kind::Op(BinaryOp::Shr) => -2,
                Kind::Op(BinaryOp::UnsignedShr) => -3,
                Kind::Ident | Kind::Primitive(_) | Kind::Dot | Kind::Comma => 0,
                Kind::Question | Kind::Extends | Kind::Op(BinaryOp::BitAnd) => 0,
                Kind::OpenBracket | Kind::CloseBracket => 0,
                _ => return None,
            };
            at += 1;
        }
        (depth == 0).then_some(at)
    }

    pub(super) fn scan_type(&self, at: usize) -> Option<ScannedType> {
        let raw_end = self.scan_dims(match self.kind_at(at) {
            Kind::Ident => self.scan_name(at),
            Kind::Primitive(_) => at + 1,
            _ => return None,
        });
        let Some(end) = self.scan_type_arguments(raw_end).map(|end| self.scan_dims(end)) else {
            return Some(ScannedType { end: raw_end, generics: Generics::None });
        };
        let is_simple = end == raw_end + 3 && self.kind_at(raw_end + 1) == Kind::Ident;
        Some(ScannedType { end, generics: if is_simple { Generics::Simple } else { Generics::Modern } })
    }

    pub(super) fn qualified_name(&mut self) -> Parsed<QualifiedName> {
        let start = self.span().start;
        let mut parts = Vec::with_capacity((self.scan_name(self.at) - self.at).div_ceil(2));
        parts.push(self.ident()?);
        while self.kind() == Kind::Dot && self.peek(1) == Kind::Ident {
            self.bump();
            parts.push(self.bump_ident());
        }
        Ok(QualifiedName { parts, span: self.span_from(start) })
    }

    /// Takes pairs of empty brackets, and counts them.
    pub(super) fn dims(&mut self) -> u32 {
        let start = self.at;
        self.at = self.scan_dims(start);
        (self.at - start) as u32 / 2
    }

    pub(super) fn keyword_type(&mut self, primitive: Primitive) -> TypeRef {
        let keyword = self.bump_ident();
        let span = keyword.span;
        let name = QualifiedName { parts: vec![keyword], span };
        TypeRef { name, primitive: Some(primitive), argument: None, dims: 0, span }
    }

    /// After `new`, this leaves the dimensions to the caller.
    pub(super) fn type_ref(&mut self, place: TypeUse) -> Parsed<TypeRef> {
        let mut ty = match self.kind() {
            Kind::Primitive(primitive) => self.keyword_type(primitive),
            Kind::Ident => {
                let name = self.qualified_name()?;
                TypeRef { span: name.span, name, primitive: None, argument: None, dims: 0 }
            }
            _ => return Err(self.unexpected("a type")),
        };
        let takes_dims = !matches!(place, TypeUse::New);
        if takes_dims {
            ty.dims = self.dims();
        }
        if let Some(end) = self.scan_type_arguments(self.at) {
            let is_allowed = match place {
                TypeUse::Declaration => self.scan_dims(end) == end,
                TypeUse::New => ty.primitive.is_none(),
                TypeUse::Raw(_) => false,
            };
            if is_allowed && end == self.at + 3 && self.peek(1) == Kind::Ident {
                self.bump();
                ty.argument = Some(self.bump_ident());
                self.bump();
            } else {
                self.reject_type_arguments(place);
                ty.dims += if takes_dims { self.dims() } else { 0 };
            }
        }
        ty.span = self.span_from(ty.span.start);
        Ok(ty)
    }

    /// Reports and takes the type arguments that come next, if any.
    pub(super) fn reject_type_arguments(&mut self, place: TypeUse) {
        let Some(end) = self.scan_type_arguments(self.at) else { return };
        let inside = &self.lexed.tokens[self.at + 1..end - 1];
        let has = |kind| inside.iter().any(|token| token.kind == kind);
        let (kind, problem) = match place {
            _ if inside.is_empty() => (ErrorKind::Diamond, "has no diamond `<>`".to_owned()),
            TypeUse::Raw(place) => (ErrorKind::Generics, format!("allows no type arguments in {place}")),
            _ => {
                let form = if has(Kind::LESS) {
                    "nested type arguments"
                } else if has(Kind::Comma) {
                    "two or more type arguments"
                } else if has(Kind::Question) {
                    "wildcards"
                } else if inside.len() == 1 && has(Kind::Ident) {
                    "an array of a generic type"
                } else {
                    "a qualified, array or primitive type argument"
                };
                (
                    ErrorKind::Generics,
                    format!("reads only one simple type argument, as in `List<String>`, not {form}"),
                )
            }
        };
        let start = self.span().start;
        self.at = end;
        let span = self.span_from(start);
        // Without a space, `List<?>a` would become one name.
        let is_between_words = span.end == self.span().start
            && self.kind() == Kind::Ident
            && !self.text[..start as usize].ends_with(['.', ' ']);
        let edit = if is_between_words { replace(span, " ") } else { delete(span) };
        let error = SyntaxError::new(kind, span, format!("BeanShell {problem}. Use the raw type."));
        self.report(error.with_safe_fix("Remove the type arguments", vec![edit]));
    }

    /// Reports and takes the `<T>` of a generic class or method. The tree cannot say what `T` is.
    pub(super) fn reject_type_parameters(&mut self) {
        let Some(end) = self.scan_type_arguments(self.at) else { return };
        let start = self.span().start;
        self.at = end;
        let message = "BeanShell has no generic classes or methods. \
                       Remove the type parameters, and write `Object` where they are used.";
        self.report(SyntaxError::new(ErrorKind::Generics, self.span_from(start), message));
        self.note_skipped(self.span_from(start));
    }
}
