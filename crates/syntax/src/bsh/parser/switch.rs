//! `switch`, and its forms from Java 14.

use super::{Parsed, Parser};
use crate::bsh::error::{insert, replace};
use crate::bsh::token::Kind;
use crate::bsh::{Case, ErrorKind, ExprId, ExprKind, StmtId, StmtKind, SyntaxError};
use crate::{Edit, Span};

impl Parser<'_> {
    pub(super) fn switch(&mut self) -> Parsed<StmtKind> {
        let value = self.head()?;
        let (opener, mut cases) = (self.at, Vec::new());
        if !self.eat(Kind::OpenBrace) {
            self.assume("`{`")?;
            return Ok(StmtKind::Switch { value, cases });
        }
        loop {
            match self.kind() {
                Kind::Case | Kind::Default => self.case(&mut cases)?,
                Kind::CloseBrace => break,
                _ if self.is_recovering() && !self.is_at_end() => {
                    cases.push(self.stretch(Self::unlabelled_case)?)
                }
                _ => break,
            }
        }
        self.close_block(opener, "`case`, `default` or `}`")?;
        Ok(StmtKind::Switch { value, cases })
    }

    fn unlabelled_case(&mut self) -> Parsed<Case> {
        let start = self.previous_end();
        let label = Some(self.push_expr(start, ExprKind::Unknown));
        let body = self.case_body()?;
        self.note_guess();
        Ok(Case { label, body, span: self.span_from(start) })
    }

    fn case_body(&mut self) -> Parsed<Vec<StmtId>> {
        self.statements_until(|parser| matches!(parser.kind(), Kind::Case | Kind::Default | Kind::CloseBrace))
    }

    fn case(&mut self, cases: &mut Vec<Case>) -> Parsed {
        let start = self.span().start;
        let (label, arrow_edits) = self.stretch(|parser| parser.labels(cases))?;
        let body = match arrow_edits {
            Some(edits) => self.arrow_body(edits)?,
            None => self.case_body()?,
        };
        cases.push(Case { label, body, span: self.span_from(start) });
        Ok(())
    }

    /// Gives the last label, after making a case of each one before it. Where an arrow follows, also
    /// gives the edits that part them.
    fn labels(&mut self, cases: &mut Vec<Case>) -> Parsed<(Option<ExprId>, Option<Vec<Edit>>)> {
        let is_default = self.kind() == Kind::Default;
        let start = self.bump().start;
        let mut label = if is_default { None } else { Some(self.case_label()?) };
        let mut edits = Vec::new();
        while !is_default && self.kind() == Kind::Comma {
            cases.push(Case { label, body: Vec::new(), span: self.span_from(start) });
            edits.push(replace(Span { start: self.bump().start, end: self.span().start }, ": case "));
            label = Some(self.case_label()?);
        }
        if self.kind() == Kind::Arrow {
            return Ok((label, Some(edits)));
        }
        if let Some(comma) = edits.first() {
            let message = "BeanShell allows one value in a `case`. Write `case A: case B:`.";
            let error = SyntaxError::new(ErrorKind::ArrowSwitch, comma.span, message);
            self.report(error.with_fix("Give each value its own `case`", edits));
        }
        self.expect_or_assume(Kind::Colon, "`:`")?;
        Ok((label, None))
    }

    fn case_label(&mut self) -> Parsed<ExprId> {
        // As an expression, `A -> ...` would be a lambda.
        if self.peek(1) == Kind::Arrow { self.or_unknown(Self::primary) } else { self.expression() }
    }

    fn arrow_body(&mut self, mut edits: Vec<Edit>) -> Parsed<Vec<StmtId>> {
        let label_end = self.previous_end();
        let arrow = self.bump();
        let body = self.body()?;
        edits.push(replace(Span { start: label_end, end: arrow.end }, ":"));
        edits.push(insert(self.previous_end(), " break;"));
        let message = "BeanShell has no `->` in a `switch`. Write `case A: ...; break;`.";
        let error = SyntaxError::new(ErrorKind::ArrowSwitch, arrow, message);
        self.report(error.with_fix("Use `:` and `break`", edits));
        Ok(vec![body, self.push_stmt(self.previous_end(), StmtKind::Break(None))])
    }

    pub(super) fn switch_expression(&mut self) -> Parsed<ExprKind> {
        let keyword = self.span();
        let past_group = |at: usize, opener| (self.kind_at(at) == opener).then(|| self.group_end(at))?;
        let end = past_group(self.at + 1, Kind::OpenParen).and_then(|at| past_group(at, Kind::OpenBrace));
        self.at = end.ok_or_else(|| self.expected_expression())?;
        self.note_skipped(self.span_from(keyword.start));
        let message =
            "A `switch` has no value in BeanShell. Use a `switch` statement that assigns a variable.";
        self.report(SyntaxError::new(ErrorKind::ArrowSwitch, keyword, message));
        Ok(ExprKind::Unknown)
    }
}
