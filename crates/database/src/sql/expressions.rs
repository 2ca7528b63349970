//! Finds the column references and subqueries in any part of a statement.
//!
//! The walk consumes what it has checked, so that the library's visitor, which descends everywhere,
//! never meets a name twice or outside its scope.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::slice;

use sqlparser::ast::{
    AccessExpr, Expr, Function, FunctionArg, FunctionArgExpr, FunctionArguments, Query, Value, VisitMut,
    VisitorMut,
};

use super::scope::Resolver;

/// Functions whose first argument is a bare word: a date part, a type or a tag.
const WORD_FIRST: &[&str] = &[
    "convert",
    "date_bucket",
    "dateadd",
    "datediff",
    "datediff_big",
    "datename",
    "datepart",
    "datetrunc",
    "get_format",
    "timestampadd",
    "timestampdiff",
    "try_convert",
    "xmlelement",
];

impl Resolver<'_> {
    pub(super) fn expressions(&mut self, mut node: impl VisitMut) {
        let ControlFlow::Continue(()) = node.visit(self);
    }
}

impl VisitorMut for Resolver<'_> {
    type Break = Infallible;

    fn pre_visit_query(&mut self, query: &mut Query) -> ControlFlow<Infallible> {
        self.query(query, None);
        ControlFlow::Continue(())
    }

    fn pre_visit_expr(&mut self, expression: &mut Expr) -> ControlFlow<Infallible> {
        match expression {
            Expr::Identifier(column) => self.column(slice::from_ref(column)),
            Expr::CompoundIdentifier(parts) => self.column(parts),
            Expr::CompoundFieldAccess { access_chain, .. } => {
                access_chain.retain(|access| !matches!(access, AccessExpr::Dot(Expr::Identifier(_))));
            }
            Expr::Function(function) => forget_words(function),
            _ => {}
        }
        ControlFlow::Continue(())
    }
}

/// Removes the arguments that look like columns and are not.
fn forget_words(function: &mut Function) {
    let FunctionArguments::List(list) = &mut function.args else { return };
    let name = function.name.to_string().to_lowercase();
    let is_mysql_datediff = name == "datediff" && list.args.len() == 2;
    if WORD_FIRST.contains(&name.as_str())
        && !is_mysql_datediff
        && matches!(list.args.first(), Some(FunctionArg::Unnamed(FunctionArgExpr::Expr(Expr::Identifier(_)))))
    {
        list.args.remove(0);
    }
    for argument in &mut list.args {
        if let FunctionArg::ExprNamed { name: name @ Expr::Identifier(_), .. } = argument {
            *name = Expr::value(Value::Null);
        }
    }
}
