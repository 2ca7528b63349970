//! Builds the scopes of a query: common table expressions, unions, FROM clauses and select lists.

use std::mem::{replace, take};

use sqlparser::ast::{
    Expr, Ident, JoinConstraint, JoinOperator, OrderBy, Query, Select, SelectItem,
    SelectItemQualifiedWildcardKind, SetExpr, Spanned, TableAlias, TableFactor, TableWithJoins, Values,
};
use sqlparser::tokenizer::Span;

use super::names::identifiers;
use super::scope::{Columns, Relation, Resolver, Scope};

const UNNAMED_RESULT: &str = "the database names the subquery's unnamed results itself";

impl<'s> Resolver<'s> {
    /// Checks a query, leaves it empty, and returns the columns of its result. `defines` is the common table
    /// expression that it is the body of, which the branches after its first may read.
    pub(super) fn query(&mut self, query: &mut Query, defines: Option<&TableAlias>) -> Columns<'s> {
        let outer_tables = self.common_tables.len();
        for mut common in query.with.take().into_iter().flat_map(|with| with.cte_tables) {
            let columns = self.query(&mut common.query, Some(&common.alias));
            self.common_tables.push(aliased(columns, &common.alias));
        }
        let nothing = SetExpr::Values(Values { explicit_row: false, value_keyword: false, rows: Vec::new() });
        let (first, later) = branches(replace(&mut *query.body, nothing));
        let mut order_by = query.order_by.take();
        let of_union = if later.is_empty() { None } else { order_by.take() };
        let columns = self.branch(first, &mut order_by);
        self.common_tables.extend(defines.map(|alias| aliased(columns.clone(), alias)));
        for branch in later {
            self.branch(branch, &mut None);
        }
        let result = Relation { name: String::new(), columns: columns.clone() };
        self.scoped(Scope { relations: vec![result], ..Scope::default() }, |resolver| {
            resolver.expressions(order_by.or(of_union))
        });
        self.expressions(query.limit_clause.take());
        self.expressions(query.fetch.take());
        if !take(&mut query.pipe_operators).is_empty() {
            self.unchecked(Span::empty(), "pipe syntax");
        }
        self.common_tables.truncate(outer_tables);
        columns
    }

    /// Takes `order_by` if this branch's own tables are in scope there.
    fn branch(&mut self, branch: SetExpr, order_by: &mut Option<OrderBy>) -> Columns<'s> {
        match branch {
            SetExpr::Select(select) => {
                self.scoped(Scope::default(), |resolver| resolver.select(select, order_by.take()))
            }
            SetExpr::Query(mut query) => {
                if query.order_by.is_none() {
                    query.order_by = order_by.take();
                }
                self.query(&mut query, None)
            }
            SetExpr::Values(values) => {
                self.expressions(values);
                Columns::Listed { names: Vec::new(), doubt: Some(UNNAMED_RESULT) }
            }
            SetExpr::Insert(mut write)
            | SetExpr::Update(mut write)
            | SetExpr::Delete(mut write)
            | SetExpr::Merge(mut write) => {
                self.statement(&mut write);
                Columns::Listed { names: Vec::new(), doubt: Some(UNNAMED_RESULT) }
            }
            other => {
                self.unchecked(other.span(), "this form of query");
                Columns::Unknown
            }
        }
    }

    fn select(&mut self, mut select: Box<Select>, order_by: Option<OrderBy>) -> Columns<'s> {
        self.schema_may_have_changed |= select.into.take().is_some();
        for tables in take(&mut select.from) {
            self.add_tables(tables);
        }
        let (outputs, columns) = self.results(&select.projection);
        self.scope().outputs = outputs;
        self.expressions(take(&mut select.projection));
        self.condition(select.selection.take());
        self.scope().sees_outputs = true;
        self.expressions(select);
        self.expressions(order_by);
        columns
    }

    /// The names in a select list, and the columns that it offers to an outer query.
    fn results(&mut self, projection: &[SelectItem]) -> (Vec<String>, Columns<'s>) {
        let (mut names, mut doubt, mut is_unknown) = (Vec::new(), None, false);
        for item in projection {
            let expanded: Vec<&Relation<'s>> = match item {
                SelectItem::Wildcard(_) => self.scope().relations.iter().collect(),
                SelectItem::QualifiedWildcard(SelectItemQualifiedWildcardKind::ObjectName(name), _) => {
                    let Some(qualifier) = identifiers(name).pop() else { continue };
                    if self.relation(&qualifier).is_none() {
                        self.missing_qualifier(&qualifier, None);
                        is_unknown = true;
                    }
                    self.relation(&qualifier).into_iter().collect()
                }
                other => {
                    match result_name(other) {
                        Some(name) => names.push(name.value.to_lowercase()),
                        None => doubt = Some(UNNAMED_RESULT),
                    }
                    continue;
                }
            };
            for relation in expanded {
                names.extend(relation.columns.names().into_iter().map(str::to_owned));
                doubt = doubt.or(relation.columns.doubt());
                is_unknown |= matches!(relation.columns, Columns::Unknown);
            }
        }
        (names.clone(), if is_unknown { Columns::Unknown } else { Columns::Listed { names, doubt } })
    }

    /// Adds one item of a FROM clause to the innermost scope.
    pub(super) fn add_tables(&mut self, tables: TableWithJoins) {
        self.add_factor(tables.relation, false);
        for join in tables.joins {
            use JoinOperator::*;
            self.add_factor(join.relation, matches!(join.join_operator, CrossApply | OuterApply));
            match join.join_operator {
                Join(constraint)
                | Inner(constraint)
                | Left(constraint)
                | LeftOuter(constraint)
                | Right(constraint)
                | RightOuter(constraint)
                | FullOuter(constraint)
                | CrossJoin(constraint)
                | StraightJoin(constraint) => {
                    self.join_constraint(constraint);
                }
                other => self.expressions(other),
            }
        }
    }

    fn join_constraint(&mut self, constraint: JoinConstraint) {
        match constraint {
            JoinConstraint::On(condition) => {
                // Tables before a comma are out of an ON clause's reach, so they make nothing in it ambiguous.
                let allowed = replace(&mut self.scope().allows_shared_names, true);
                self.condition(Some(condition));
                self.scope().allows_shared_names = allowed;
            }
            JoinConstraint::Using(columns) | JoinConstraint::UsingAlias(columns, _) => {
                self.scope().allows_shared_names = true;
                let joined = Ident::new(self.scope().relations.last().map_or("", |relation| &relation.name));
                for column in columns.iter().filter_map(|column| identifiers(column).pop()) {
                    self.qualified_column(&joined, &column);
                }
            }
            JoinConstraint::Natural => self.scope().allows_shared_names = true,
            JoinConstraint::None => {}
        }
    }

    fn add_factor(&mut self, factor: TableFactor, is_applied: bool) {
        let (relation, alias) = match factor {
            TableFactor::Table { name, alias, args: None, .. } => (self.table(&name), alias),
            TableFactor::Derived { lateral, mut subquery, alias, .. } => {
                let siblings = if lateral || is_applied { None } else { self.scopes.pop() };
                let columns = self.query(&mut subquery, None);
                self.scopes.extend(siblings);
                (Relation { name: String::new(), columns }, alias)
            }
            TableFactor::NestedJoin { table_with_joins, alias: None } => {
                return self.add_tables(*table_with_joins);
            }
            other => {
                self.unchecked(other.span(), "a table function, pivot or named join");
                (Relation { name: String::new(), columns: Columns::Unknown }, opaque_alias(other))
            }
        };
        let relation = match alias {
            Some(alias) => aliased(relation.columns, &alias),
            None => relation,
        };
        self.scope().relations.push(relation);
    }
}

/// The operands of a chain of unions, from left to right.
fn branches(body: SetExpr) -> (SetExpr, Vec<SetExpr>) {
    let mut pending = vec![body];
    let mut branches = Vec::new();
    while let Some(next) = pending.pop() {
        match next {
            SetExpr::SetOperation { left, right, .. } => pending.extend([*right, *left]),
            branch => branches.push(branch),
        }
    }
    (branches.remove(0), branches)
}

fn aliased<'s>(columns: Columns<'s>, alias: &TableAlias) -> Relation<'s> {
    let names: Vec<String> = alias.columns.iter().map(|column| column.name.value.to_lowercase()).collect();
    let columns = if names.is_empty() {
        columns
    } else {
        // PostgreSQL lets the list name only the first few columns.
        let is_partial = names.len() < columns.names().len();
        Columns::Listed {
            names,
            doubt: is_partial.then_some("its column list names only some of its columns"),
        }
    };
    Relation { name: alias.name.value.to_lowercase(), columns }
}

fn opaque_alias(factor: TableFactor) -> Option<TableAlias> {
    use TableFactor::*;
    match factor {
        Table { alias, .. }
        | TableFunction { alias, .. }
        | Function { alias, .. }
        | UNNEST { alias, .. }
        | JsonTable { alias, .. }
        | OpenJsonTable { alias, .. }
        | NestedJoin { alias, .. }
        | Pivot { alias, .. }
        | Unpivot { alias, .. }
        | XmlTable { alias, .. } => alias.map(|alias| TableAlias { columns: Vec::new(), ..alias }),
        _ => None,
    }
}

fn result_name(item: &SelectItem) -> Option<&Ident> {
    match item {
        SelectItem::ExprWithAlias { alias, .. } => Some(alias),
        SelectItem::UnnamedExpr(Expr::Identifier(name)) => Some(name),
        SelectItem::UnnamedExpr(Expr::CompoundIdentifier(parts)) => parts.last(),
        _ => None,
    }
}
