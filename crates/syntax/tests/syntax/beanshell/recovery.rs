//! What is left of a script that does not parse.

use syntax::Span;
use syntax::bsh::ErrorKind::*;
use syntax::bsh::{ExprKind, Node, Script, StmtKind, parse};

/// The statements by kind, each with those inside it in brackets.
fn shape(script: &Script, nodes: impl IntoIterator<Item = Node>) -> String {
    let shapes = nodes.into_iter().map(|node| {
        let mut children = Vec::new();
        script.for_each_child(node, |child| children.push(child));
        let inner = shape(script, children);
        let Node::Stmt(id) = node else { return inner };
        let kind: String =
            format!("{:?}", script[id].kind).chars().take_while(char::is_ascii_alphabetic).collect();
        if inner.is_empty() { kind } else { format!("{kind}[{inner}]") }
    });
    shapes.filter(|shape| !shape.is_empty()).collect::<Vec<_>>().join(" ")
}

#[test]
fn parsing_goes_on_in_the_innermost_block() {
    for (source, expected, complete) in [
        ("a = 1; b = = 2; return c;", "Expr Expr Return", true),
        ("a(); ) b; c();", "Expr Unknown Expr", true),
        ("f() { import a.; b(); } c();", "Method[Block[Unknown Expr]] Expr", true),
        ("class A { int ; f() { } }", "Class[Block[Unknown Method[Block]]]", true),
        ("void f(int a b) { c(); }", "Method[Block[Expr]]", true),
        ("if (a b) { c(); } else d();", "If[Block[Expr] Expr]", true),
        ("if (f(a) {\n  c();\n}\nd();", "If[Block[Expr]] Expr", true),
        ("if a > 1 { c(); }", "If[Block[Expr]]", true),
        ("If (a > 1) { return; } b();", "Expr If[Block[Return]] Expr", true),
        ("if (a) { }; else return;", "If[Block] Empty If[Return]", true),
        ("for (A a in b) { c(); }", "For[Variables Block[Expr]]", true),
        ("try { a(); } b();", "Try[Block[Expr]] Expr", true),
        ("try { a(); } catch () { b(); }", "Try[Block[Expr] Block[Expr]]", true),
        ("do { a(); } b();", "Do[Block[Expr]] Expr", true),
        ("switch (a) { ca\ncase 1: b(; break; case 2 c(); }", "Switch[Expr Expr Break Expr]", true),
        ("f(new A() { g() { b c d; } }); e();", "Expr[Block[Method[Block[Variables]]]] Expr", true),
        ("int[] a = {1, 2;\nb();", "Variables Expr", true),
        ("f(a,\nString b = c;", "Expr Variables", true),
        ("a.B\nc.d();", "Expr Expr", true),
        ("enum A { B } c();", "Unknown Expr", true),
        ("a = \"b;\nc();", "Expr Expr", true),
        ("if (a.equals(\"b)) {\n  c();\n}", "If[Block[Expr]]", true),
        ("```java\na();\n```", "Unknown Expr Unknown", true),
        ("f() {\n  while (a) {\n    b();", "Method[Block[While[Block[Expr]]]]", true),
        ("f() {\n  a();\nb();", "Method[Block[Expr Expr]]", false),
        ("f() {\n  if (a) {\n    b();\n}", "Method[Block[If[Block[Expr]]]]", false),
        ("f() { a(); } }\nb();", "Method[Block[Expr]] Unknown Expr", false),
        ("a = \"b; int c = 1;\nd();", "Expr Expr", false),
        ("a(); /* b\nc();", "Expr Unknown Expr", false),
    ] {
        let script = parse(source);
        let found = shape(&script, script.body.iter().map(|&id| id.into()));
        assert_eq!((found.as_str(), script.complete), (expected, complete), "{source}");
        assert_eq!(script.errors.len(), 1, "{source}");
    }
}

#[test]
fn a_dot_without_a_name_keeps_its_target() {
    for (before, after, statements) in [
        ("identity.", "", 1),
        ("identity.", "\nreturn y;", 2),
        ("identity.", "\nint x = 1;", 2),
        ("identity.", "for", 1),
        ("a = identity.", "\nString x = \"a\";", 2),
        ("identity.getName().", "\nList<A> x = y;", 2),
        ("f(a, identity.", ");\nb();", 2),
        ("f(g(identity.", "\nif (a) b();", 2),
        ("if (identity.", ") { a(); }", 1),
        ("for (Link link : identity.", "", 1),
        ("for (int i = 0; i < identity.", ") { }", 1),
        ("f() {\n  return identity.", "\n}\na();", 2),
    ] {
        let source = format!("{before}{after}");
        let script = parse(&source);
        let missing: Vec<_> = (script.exprs.iter())
            .filter_map(|expr| match &expr.kind {
                ExprKind::Field { name, .. } if name.is_missing() => Some(name.span),
                _ => None,
            })
            .collect();
        assert_eq!(missing, [Span::empty_at(before.len())], "{source}");
        assert_eq!(
            (script.body.len(), script.errors.len(), script.complete),
            (statements, 1, true),
            "{source}"
        );
        assert!(script.is_recovered(missing[0]), "{source}");
        assert!(!script.skipped_names.contains(&"identity".into()), "{source}");
    }
}

#[test]
fn a_name_on_the_next_line_is_the_member_where_beanshell_reads_it_so() {
    assert_eq!(parse("identity.\nfoo();").errors, []);
    let script = parse("identity.\nString x = \"a\";");
    let StmtKind::Variables { ty, .. } = &script[script.body[0]].kind else { panic!() };
    assert_eq!((ty.name.dotted().as_str(), script.errors.len()), ("identity.String", 0));
}

#[test]
fn names_that_the_tree_may_lack_are_listed() {
    for (source, names, an_import) in [
        ("Map<K, V> a = new HashMap<>();", "", false),
        ("a.each(x -> { y = x; });", "x y", false),
        ("enum A { C, B }", "A B C", false),
        ("<T> T f() { }", "T", false),
        ("if (a instanceof B b) ;", "b", false),
        ("int a, b[];", "a b", false),
        ("try { } catch (A | B e) { }", "A B", false),
        ("a(); ) int b = c; d();", "b c", false),
        ("String a = b.c(;", "a", false),
        ("for (x in y.z) { }", "in x", false),
        ("a = \"b c;\nd();", "a b c", false),
        ("import a.b.;", "a b", true),
        ("import a.B as C;", "B C as", true),
    ] {
        let script = parse(source);
        assert_eq!(
            (script.skipped_names.join(" ").as_str(), script.skipped_an_import),
            (names, an_import),
            "{source}"
        );
        assert!(script.complete, "{source}");
    }
}

#[test]
fn only_the_stretch_with_the_error_is_recovered() {
    for source in [
        "new ArrayList<>().sound();",
        "Map<K, V> m = sound();",
        "sound()\nsound();",
        "sound.each(x -> doubtful);",
        "sound(); doubtful(a b, doubtful); sound();",
        "if (doubtful +) { sound(); } else if (sound) { doubtful. }",
        "void sound() { sound(); doubtful = = 1; sound(); }",
        "void doubtful(int) { sound(); }",
        "for (doubtful; doubtful) sound();",
        "switch (sound) { case doubtful +: sound(); }",
        "try { sound(); } catch (doubtful e f) { sound(); }",
        "try { sound(); } return sound;",
        "f(a b c) { doubtful(); } sound();",
        "sound(); /* a\ndoubtful();",
    ] {
        let script = parse(source);
        for (word, expected) in [("sound", false), ("doubtful", true)] {
            for (at, _) in source.match_indices(word) {
                assert_eq!(script.is_recovered(Span::new(at, at + word.len())), expected, "{at} in {source}");
            }
        }
    }
}

#[test]
fn only_independent_faults_follow_a_stop() {
    let errors =
        |source| parse(source).errors.iter().map(|it| (it.kind, it.after_return)).collect::<Vec<_>>();
    assert_eq!(errors("b = = 2; c = 1_0; d = = 3;"), [(Unexpected, false), (NumberFormat, false)]);
    assert_eq!(errors("a = \"b;\nreturn c;\nf(x -> 1);"), [(UnclosedString, false), (Lambda, true)]);
    assert_eq!(errors("f()) ; a b c<>(1_0);\nd()\ne();"), [(UnbalancedBracket, false)]);
    assert_eq!(errors("{ } } return a; new B<>();"), [(UnbalancedBracket, false), (Diamond, false)]);
    assert_eq!(errors("/* a\nnew B<>();"), [(UnclosedComment, false)]);
}
