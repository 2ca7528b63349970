//! `try`, and its forms from Java 7.

use super::types::TypeUse;
use super::{Parsed, Parser};
use crate::Span;
use crate::bsh::error::{insert, replace};
use crate::bsh::token::Kind;
use crate::bsh::{BinaryOp, Catch, ErrorKind, Param, StmtId, StmtKind, SyntaxError};

const PIPE: Kind = Kind::Op(BinaryOp::BitOr);

impl Parser<'_> {
    pub(super) fn try_statement(&mut self) -> Parsed<StmtKind> {
        let keyword = self.bump();
        let has_resources = self.kind() == Kind::OpenParen;
        let body =
            if has_resources { self.nested(|parser| parser.resources(keyword))? } else { self.block()? };
        let mut catches = Vec::new();
        while self.kind() == Kind::Catch {
            catches.push(self.catch()?);
        }
        let finally = if self.eat(Kind::Finally) { Some(self.block()?) } else { None };
        if catches.is_empty() && finally.is_none() && !has_resources {
            self.stretch(|parser| parser.assume("`catch` or `finally`"))?;
        }
        Ok(StmtKind::Try { body, catches, finally })
    }

    /// Reads `(resources) { body }` as one block that declares the resources and holds the body.
    fn resources(&mut self, keyword: Span) -> Parsed<StmtId> {
        let opener = self.bump();
        let (mut statements, mut edits, mut closing) = (Vec::new(), Vec::new(), Vec::new());
        loop {
            let (name, statement) = self.resource()?;
            statements.push(statement);
            closing.push(format!(" finally {{ if ({name} != null) {name}.close(); }} }}"));
            let end = self.previous_end();
            if self.eat(Kind::Semicolon) && self.kind() != Kind::CloseParen {
                edits.push(replace(self.span_from(end), "; try {"));
                continue;
            }
            self.expect(Kind::CloseParen, "`)`")?;
            edits.push(replace(self.span_from(end), "; try"));
            break;
        }
        statements.push(self.block()?);
        let has_handlers = matches!(self.kind(), Kind::Catch | Kind::Finally);
        let header = keyword.cover(opener);
        edits.insert(0, replace(header, if has_handlers { "try { " } else { "{ " }));
        edits.push(insert(self.previous_end(), closing.into_iter().rev().collect::<String>()));
        let message = "BeanShell has no try-with-resources. Declare the resource before `try`, and close it in `finally`.";
        let error = SyntaxError::new(ErrorKind::TryWithResources, header, message);
        self.report(error.with_fix("Close the resource in `finally`", edits));
        Ok(self.push_stmt(opener.start, StmtKind::Block(statements)))
    }

    fn resource(&mut self) -> Parsed<(String, StmtId)> {
        let start = self.span().start;
        let declared = self
            .scan_type(self.scan_modifiers())
            .map(|ty| ty.end)
            .filter(|&end| self.kind_at(end) == Kind::Ident);
        if declared.is_none() && self.kind() != Kind::Ident {
            return Err(self.unexpected("a resource, or `{` after `try`"));
        }
        let name = self.spelling(self.token(declared.unwrap_or(self.at)).span).into_owned();
        let kind = match declared {
            Some(_) => self.variables(TypeUse::Declaration)?,
            None => StmtKind::Expr(self.expression()?),
        };
        Ok((name, self.push_stmt(start, kind)))
    }

    fn catch(&mut self) -> Parsed<Catch> {
        let start = self.span().start;
        let param = self.header(|parser| {
            let param = parser.attempt(Self::catch_parameter)?;
            Ok(param.unwrap_or_else(|| Param { ty: None, name: parser.missing_name() }))
        })?;
        Ok(Catch { param, body: self.block()?, span: self.span_from(start) })
    }

    fn catch_parameter(&mut self) -> Parsed<Param> {
        self.reject_final("a `catch` parameter");
        if self.kind_at(self.scan_name(self.at)) == PIPE { self.multi_catch() } else { self.parameter() }
    }

    /// Leaves the parameter untyped. The fix does not copy the block, which may hold secrets.
    fn multi_catch(&mut self) -> Parsed<Param> {
        let start = self.span().start;
        let mut types = vec![self.qualified_name()?];
        while self.eat(PIPE) {
            types.push(self.qualified_name()?);
        }
        let span = self.span_from(start);
        self.note_skipped(span);
        let name = self.ident()?;
        if self.kind() != Kind::CloseParen {
            return Err(self.unexpected("`)`"));
        }
        let tests: Vec<_> =
            types.iter().map(|ty| format!("{} instanceof {}", name.text, ty.dotted())).collect();
        let guard = format!(" if (!({})) throw {};", tests.join(" || "), name.text);
        let message =
            "BeanShell has no multi-catch. Write one `catch` for each type, or catch a common superclass.";
        let edits = vec![replace(span, "Exception"), insert(self.token(self.at + 1).span.end, guard)];
        let error = SyntaxError::new(ErrorKind::MultiCatch, span, message);
        self.report(error.with_fix("Catch `Exception` and rethrow other types", edits));
        Ok(Param { ty: None, name })
    }
}
