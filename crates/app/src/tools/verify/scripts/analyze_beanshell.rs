//! `iiq_analyze_beanshell`.

use analysis::{AnalysedScript, RobustnessFlag, Stage, robustness_flags};
use beanshell::Call;
use serde_json::{Value, json};
use syntax::bsh::{ExprId, ExprKind, StmtId, StmtKind};
use syntax::{Span, Verdict};
use views::Workspace;

use super::Source;
use crate::tools::verify::view::View;
use crate::tools::{Report, Tool, ToolError};

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_analyze_beanshell",
        "Lists what a script touches, by line: imports, methods, calls, loops and exception handling. \
         `robustness` holds flags such as `search_in_loop` and `no_exception_handling`. confirmed: these are \
         the facts. unverifiable: the script does not parse, and `errors` says why.",
        run,
    )
    .example(json!({ "source": "for (String name : names) {\n  log.info(name.trim());\n}" }))
}

fn run(workspace: &Workspace, arguments: Source) -> Result<Report, ToolError> {
    let document = arguments.into_document();
    let view = View::of(workspace, &document);
    let errors = view.syntax_errors();
    let parsed = view.analysis.scripts.first().filter(|analysed| analysed.script.errors.is_empty());
    let facts = parsed.map(|analysed| Facts { view: &view, analysed }.all());
    let verdict = if facts.is_some() { Verdict::Confirmed } else { Verdict::Unverifiable };
    let result = json!({ "facts": facts, "errors": view.shown_with("kind", &errors) });
    Ok(view.report(verdict, result, &errors, &[Stage::Scope]))
}

struct Facts<'a> {
    view: &'a View<'a>,
    analysed: &'a AnalysedScript<'a>,
}

impl Facts<'_> {
    fn all(&self) -> Value {
        let script = &self.analysed.script;
        let in_order = |facts: &mut dyn Iterator<Item = Value>| {
            let mut facts: Vec<Value> = facts.collect();
            facts.sort_by_key(|fact| fact["line"].as_u64());
            facts
        };
        let of_statements = |fact: fn(&Self, StmtId) -> Option<Value>| {
            in_order(&mut script.stmt_ids().filter_map(|id| fact(self, id)))
        };
        let flags = robustness_flags(self.view.workspace, self.analysed);
        let flag = |it: RobustnessFlag| json!({ "flag": it.name, "line": self.view.line_of(it.span), "message": it.message });
        json!({
            "robustness": flags.into_iter().map(flag).collect::<Value>(),
            "imports": of_statements(Self::import),
            "methods": of_statements(Self::method),
            "loops": of_statements(Self::repetition),
            "exception_handling": of_statements(Self::handler),
            "calls": in_order(&mut script.expr_ids().filter_map(|id| self.call(id))),
        })
    }

    fn import(&self, id: StmtId) -> Option<Value> {
        let StmtKind::Import { name: Some(name), wildcard, is_static } = &self.analysed.script[id].kind
        else {
            return None;
        };
        Some(
            json!({ "name": self.text(name.span), "wildcard": wildcard, "static": is_static, "line": self.line(name.span) }),
        )
    }

    fn method(&self, id: StmtId) -> Option<Value> {
        let StmtKind::Method(method) = &self.analysed.script[id].kind else { return None };
        let parameters: Vec<_> = method.params.iter().map(|param| self.text(param.name.span)).collect();
        Some(
            json!({ "name": self.text(method.name.span), "parameters": parameters, "line": self.line(method.name.span) }),
        )
    }

    fn repetition(&self, id: StmtId) -> Option<Value> {
        let stmt = &self.analysed.script[id];
        let kind = match stmt.kind {
            StmtKind::For { .. } => "for",
            StmtKind::ForEach { .. } => "for_each",
            StmtKind::While { .. } => "while",
            StmtKind::Do { .. } => "do",
            _ => return None,
        };
        let end = Span { start: stmt.span.end.saturating_sub(1), ..stmt.span };
        Some(json!({ "kind": kind, "line": self.line(stmt.span), "end_line": self.line(end) }))
    }

    fn handler(&self, id: StmtId) -> Option<Value> {
        let stmt = &self.analysed.script[id];
        let StmtKind::Try { catches, finally, .. } = &stmt.kind else { return None };
        let caught = catches
            .iter()
            .map(|catch| catch.param.ty.as_ref().map_or("anything", |ty| self.text(ty.name.span)));
        Some(
            json!({ "catches": caught.collect::<Vec<_>>(), "has_finally": finally.is_some(), "line": self.line(stmt.span) }),
        )
    }

    fn call(&self, id: ExprId) -> Option<Value> {
        let script = &self.analysed.script;
        let Call { name, receiver, args, is_new, .. } = Call::at(script, id)?;
        // A constructor is shown with its package, where the script writes one.
        let name = if let ExprKind::New { ty, .. } = &script[id].kind { ty.name.span } else { name.span };
        let is_named = |&receiver: &ExprId| matches!(script[receiver].kind, ExprKind::Name(_));
        let resolution = self.analysed.model.resolution(id)?;
        Some(json!({
            "name": self.text(name),
            "kind": if is_new { "constructor" } else { "method" },
            "receiver": receiver.filter(is_named).map(|receiver| self.text(script[receiver].span)),
            "declared_on": resolution.methods().first().map(|method| method.class.source_name()),
            "arguments": args.len(),
            "line": self.line(name),
        }))
    }

    /// From the text as the caller sent it, so that a token shows by its name.
    fn text(&self, span: Span) -> &str {
        &self.view.text[self.analysed.source.map.to_input(span).range()]
    }

    fn line(&self, span: Span) -> u32 {
        self.view.line_of(self.analysed.source.map.to_input(span))
    }
}
