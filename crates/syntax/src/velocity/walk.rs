//! Every reference of a template, wherever it stands.

use super::{Expr, ExprKind, Node, Reference, Step, Template};

impl Template {
    /// In the order of the text, with those that are assigned or declared.
    pub fn references(&self) -> Vec<&Reference> {
        let mut found = Vec::new();
        in_nodes(&self.body, &mut found);
        found
    }
}

fn in_nodes<'t>(nodes: &'t [Node], found: &mut Vec<&'t Reference>) {
    for node in nodes {
        match node {
            Node::Print(reference) => in_reference(reference, found),
            Node::Set { target, value } => {
                in_reference(target, found);
                in_expr(value, found);
            }
            Node::If(branches) => {
                for branch in branches {
                    branch.condition.iter().for_each(|condition| in_expr(condition, found));
                    in_nodes(&branch.body.nodes, found);
                }
            }
            Node::Directive(directive) => {
                directive.arguments.iter().for_each(|argument| in_expr(argument, found));
                in_nodes(&directive.body.nodes, found);
                in_nodes(&directive.otherwise.nodes, found);
            }
        }
    }
}

fn in_reference<'t>(reference: &'t Reference, found: &mut Vec<&'t Reference>) {
    found.push(reference);
    let values = reference.steps.iter().flat_map(|step| match step {
        Step::Property(_) => &[],
        Step::Call(_, arguments) => arguments.as_slice(),
        Step::Index(index) => std::slice::from_ref(index),
    });
    values.chain(reference.fallback.as_deref()).for_each(|value| in_expr(value, found));
}

fn in_expr<'t>(expr: &'t Expr, found: &mut Vec<&'t Reference>) {
    match &expr.kind {
        ExprKind::Reference(reference) => in_reference(reference, found),
        ExprKind::String(nodes) => in_nodes(nodes, found),
        ExprKind::List(parts)
        | ExprKind::Range(parts)
        | ExprKind::Map(parts)
        | ExprKind::Test(parts)
        | ExprKind::Arithmetic(parts) => parts.iter().for_each(|part| in_expr(part, found)),
        ExprKind::Integer | ExprKind::Float | ExprKind::Boolean | ExprKind::Word(_) | ExprKind::Broken => {}
    }
}
