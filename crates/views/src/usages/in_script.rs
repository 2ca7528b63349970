//! Usages in one script: names in strings, classes, and calls by what they resolve to.

use analysis::{AnalysedScript, DefinedObject};
use beanshell::{Model, Resolution};
use java::Class;
use syntax::bsh::{ExprId, ExprKind, Ident, Literal, Node, Script, StmtKind};
use syntax::secrets::mentions_secret;

use super::query::names_class;
use super::{Query, Usage, UsageKind};

/// Spans are in the script's text. `holder` is the object that the script belongs to.
pub(super) fn find(
    analysed: &AnalysedScript<'_>,
    query: &Query,
    holder: Option<&DefinedObject>,
) -> Vec<Usage> {
    let AnalysedScript { script, model, .. } = analysed;
    if !script.errors.is_empty() {
        let usage = |span| Usage::new(span, UsageKind::Possible, "text of a script that does not parse");
        return query.words_in(&analysed.source.text).map(usage).collect();
    }
    let is_owner = |name: &str| query.owner.as_deref().is_none_or(|owner| owner == name);
    let is_in_owner = query.owner.is_none() || holder.and_then(|it| it.name.as_deref()).is_some_and(is_owner);
    let mut libraries = analysed.position.libraries_of(script);
    let search = Search { script, model, query, sees_owner: is_in_owner || libraries.any(|it| is_owner(it)) };

    let includes = script.includes.iter().filter(|include| include.name == query.name);
    let mut usages: Vec<_> =
        includes.map(|it| Usage::new(it.span, UsageKind::Reference, "//#include")).collect();
    for stmt in &script.stmts {
        match &stmt.kind {
            StmtKind::Import { name: Some(name), .. } if names_class(&query.name, &name.dotted()) => {
                usages.push(Usage::new(name.span, UsageKind::Script, "import"));
            }
            StmtKind::Method(method) if is_in_owner && search.is_member(&method.name) => {
                usages.push(Usage::new(method.name.span, UsageKind::Definition, "method"));
            }
            _ => {}
        }
    }
    for used in model.class_uses() {
        let name =
            used.class.class().map_or_else(|| imported_as(script, &used.written), |it| it.name.to_string());
        if names_class(&query.name, &name) {
            usages.push(Usage::new(used.span, UsageKind::Script, "class"));
        }
    }
    usages.extend(script.expr_ids().filter_map(|id| search.in_expression(id)));
    usages
}

/// The qualified name of a class that is not on the classpath, as far as the imports show it.
fn imported_as(script: &Script, written: &str) -> String {
    let import = script.stmts.iter().find_map(|stmt| match &stmt.kind {
        StmtKind::Import { name: Some(name), wildcard: false, .. } if name.parts.last()?.text == written => {
            Some(name)
        }
        _ => None,
    });
    import.map_or_else(|| written.to_owned(), |name| name.dotted())
}

struct Search<'a> {
    script: &'a Script,
    model: &'a Model<'a>,
    query: &'a Query,
    /// Whether the script is, or loads, the library that the query names.
    sees_owner: bool,
}

impl Search<'_> {
    fn is_member(&self, name: &Ident) -> bool {
        self.query.member.as_deref() == Some(&name.text)
    }

    fn in_expression(&self, id: ExprId) -> Option<Usage> {
        let expr = &self.script[id];
        let (name, receiver, role) = match &expr.kind {
            ExprKind::Literal(Literal::String(text)) if *text == self.query.name => {
                return self.role_of_string(id).map(|role| Usage::new(expr.span, UsageKind::Script, role));
            }
            ExprKind::Call { receiver, name, .. } if self.is_member(name) => (name, *receiver, "call"),
            ExprKind::Field { target, name } if self.is_member(name) => (name, Some(*target), "field"),
            _ => return None,
        };
        // A part of a package's or a class's name has no resolution.
        let resolution = self.model.resolution(id)?;
        let Some(owner) = &self.query.owner else {
            return Some(Usage::new(name.span, UsageKind::Script, role));
        };
        let is_owned = |class: &Class| {
            let mut lineage =
                std::iter::once(class).chain(self.model.classes.ancestors(class).map(|it| it as &Class));
            lineage.any(|class| names_class(owner, &class.name))
        };
        let candidates = receiver.into_iter().flat_map(|receiver| &self.model.type_of(receiver).candidates);
        let mut classes: Vec<&Class> =
            candidates.filter_map(|it| self.model.classes.find(it.ty.class_name()?)).collect();
        classes.extend(receiver.and_then(|receiver| self.model.class_named_by(receiver)));
        classes.extend(resolution.methods().iter().map(|method| method.class));
        let is_written = |receiver: ExprId| {
            let span = self.script[receiver].span;
            let used = self.model.class_uses().iter().find(|used| used.span == span);
            used.is_some_and(|used| names_class(owner, &imported_as(self.script, &used.written)))
        };
        let is_scripted = matches!(resolution, Resolution::Scripted);
        if classes.iter().any(|class| is_owned(class))
            || receiver.is_some_and(is_written)
            || is_scripted && self.sees_owner
        {
            return Some(Usage::new(name.span, UsageKind::Script, role));
        }
        let is_static = receiver
            .is_some_and(|it| self.model.class_uses().iter().any(|used| used.span == self.script[it].span));
        (classes.is_empty() && !resolution.is_resolved() && !is_static)
            .then(|| Usage::new(name.span, UsageKind::Possible, format!("{role} whose target is not known")))
    }

    /// None where the string may be a secret, so that a search cannot confirm a guess at one.
    fn role_of_string(&self, id: ExprId) -> Option<String> {
        let is_secret = |id: ExprId| match &self.script[id].kind {
            ExprKind::Name(Ident { text, .. })
            | ExprKind::Field { name: Ident { text, .. }, .. }
            | ExprKind::Literal(Literal::String(text)) => mentions_secret(text),
            _ => false,
        };
        let holds_secret = match self.script.parent(id)? {
            Node::Expr(parent) => match &self.script[parent].kind {
                ExprKind::Call { name, args, .. } => {
                    let has_secret_key = args.iter().take_while(|&&arg| arg != id).any(|&arg| is_secret(arg));
                    let takes_secret = mentions_secret(&name.text) || name.text == "getConnection";
                    return (!has_secret_key && !takes_secret)
                        .then(|| format!("argument of `{}`", name.text));
                }
                ExprKind::Assign { target, .. } => is_secret(*target),
                _ => false,
            },
            Node::Stmt(parent) => matches!(&self.script[parent].kind, StmtKind::Variables { declarators, .. }
                if declarators.iter().any(|it| it.init == Some(id) && mentions_secret(&it.name.text))),
        };
        (!holds_secret).then(|| "string".to_owned())
    }
}
