//! What BeanShell itself provides: names, commands, default imports, and the ways to evade analysis.

use syntax::bsh::{ExprId, ExprKind, Node, Script, StmtKind};

use super::environment::{Host, Traits};

/// `bsf` comes from the scripting framework through which applications run BeanShell.
pub(super) const NAMES: [&str; 5] = ["this", "super", "global", "bsh", "bsf"];

/// Strongest first.
pub const DEFAULT_PACKAGES: [&str; 8] = [
    "java.lang",
    "java.io",
    "java.util",
    "java.net",
    "java.awt",
    "java.awt.event",
    "javax.swing",
    "javax.swing.event",
];

pub(super) const DEFAULT_CLASSES: [(&str, &str); 2] =
    [("EvalError", "bsh.EvalError"), ("Interpreter", "bsh.Interpreter")];

/// A primitive is a `bsh.Primitive` at run time, and answers only that class's methods.
pub(super) const PRIMITIVE_METHODS: [&str; 10] = [
    "booleanValue",
    "equals",
    "getClass",
    "getType",
    "getValue",
    "hashCode",
    "intValue",
    "isNumber",
    "numberValue",
    "toString",
];

/// What `this` answers itself, besides the methods that the script defines.
pub(super) const NAMESPACE_METHODS: [&str; 2] = ["invokeMethod", "getInterface"];

/// The numbers of arguments that a command takes.
pub(super) fn command_arities(name: &str) -> Option<&'static [usize]> {
    Some(match name {
        "classBrowser" | "clear" | "debug" | "desktop" | "editor" | "exit" | "getBshPrompt"
        | "getClassPath" | "getSourceFileInfo" | "object" | "printBanner" | "pwd" | "show" => &[0],
        "addClassPath" | "bg" | "browseClass" | "cat" | "cd" | "dirname" | "error" | "eval" | "exec"
        | "extend" | "fontMenu" | "frame" | "getClass" | "getResource" | "importCommands"
        | "importObject" | "javap" | "load" | "makeWorkspace" | "pathToFile" | "print" | "rm" | "server"
        | "setAccessibility" | "setClassPath" | "setNameCompletion" | "setNameSpace" | "setStrictJava"
        | "source" | "sourceRelative" | "unset" | "which" => &[1],
        "bind" | "cp" | "mv" | "save" | "workspaceEditor" => &[2],
        "dir" | "reloadClasses" => &[0, 1],
        "run" => &[1, 2],
        "setFont" => &[2, 4],
        "thinBorder" => &[0, 2, 3],
        _ => return None,
    })
}

pub(super) fn traits_of(script: &Script, host: Host<'_>) -> Traits {
    let mut traits = Traits::default();
    for expr in &script.exprs {
        match &expr.kind {
            ExprKind::Call { receiver: None, name, .. } => match name.text.as_str() {
                "eval" | "source" | "sourceRelative" | "importObject" | "importCommands" | "setNameSpace"
                | "addClassPath" | "setClassPath" => traits.defines_names = true,
                "unset" | "clear" => traits.removes_names = true,
                "setAccessibility" => traits.sees_private_members = true,
                "getClass" | "load" | "run" => traits.reflects = true,
                _ => {}
            },
            ExprKind::Call { name, .. } => match name.text.as_str() {
                "newInstance" | "newProxyInstance" | "invoke" | "loadClass" | "readObject" | "lookup" => {
                    traits.reflects = true
                }
                "declareBean" => traits.defines_names = true,
                "unsetVariable" => traits.removes_names = true,
                "setAccessibility" => traits.sees_private_members = true,
                other => traits.reflects |= host.loaders.iter().any(|loader| loader == other),
            },
            ExprKind::Field { target, name }
                if matches!(&*name.text, "namespace" | "interpreter" | "caller") =>
            {
                traits.defines_names |=
                    matches!(&script[*target].kind, ExprKind::Name(holder) if NAMES.contains(&&*holder.text));
            }
            _ => {}
        }
    }
    traits.defines_names |=
        script.stmts.iter().any(|stmt| matches!(stmt.kind, StmtKind::Import { name: None, .. }));
    traits.defines_names |= may_write_to_an_aliased_namespace(script);
    traits.reflects |= traits.defines_names;
    traits
}

/// After `holder = this`, the assignment `holder.name = 1` makes or changes a variable.
fn may_write_to_an_aliased_namespace(script: &Script) -> bool {
    let is_namespace =
        |id: ExprId| matches!(&script[id].kind, ExprKind::Name(name) if NAMES.contains(&&*name.text));
    let writes_a_field = script.exprs.iter().any(|expr| {
        matches!(expr.kind, ExprKind::Assign { target, .. }
            if matches!(script[target].kind, ExprKind::Field { target: holder, .. } if !is_namespace(holder)))
    });
    let is_receiver = |id: ExprId| {
        matches!(script.parent(id), Some(Node::Expr(parent)) if matches!(script[parent].kind,
            ExprKind::Field { target, .. } | ExprKind::Call { receiver: Some(target), .. } if target == id))
    };
    writes_a_field && script.expr_ids().any(|id| is_namespace(id) && !is_receiver(id))
}
