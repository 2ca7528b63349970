//! The shape of the tree, the values of literals, and the ways to move through a script.

use syntax::bsh::{ExprKind, Literal, Modifier, Node, Primitive, Script, StmtKind, parse};

/// The source, with brackets around each node that has children.
fn outline(script: &Script, source: &str, node: Node) -> String {
    let span = script.span(node).range();
    let (mut text, mut copied) = (String::new(), span.start);
    script.for_each_child(node, |child| {
        text += &source[copied..script.span(child).start as usize];
        text += &outline(script, source, child);
        copied = script.span(child).end as usize;
    });
    if copied == span.start {
        source[span].to_owned()
    } else {
        format!("‹{text}{}›", &source[copied..span.end])
    }
}

#[track_caller]
fn assert_outline(expected: &str) {
    let source = expected.replace(['‹', '›'], "");
    let script = parse(&source);
    assert_eq!(script.errors, []);
    assert_eq!(outline(&script, &source, script.body[0].into()), expected);
}

fn last_expression(source: &str) -> ExprKind {
    parse(source).exprs.pop().unwrap().kind
}

#[test]
fn operators_group_as_in_java() {
    assert_outline("‹‹a = ‹b += ‹‹c - d› - ‹e * ‹-f›››››;›");
    assert_outline("‹‹a || ‹b @and ‹c | ‹d ^ ‹e & ‹f == ‹‹g < ‹h << i›› instanceof J›››››››;›");
    assert_outline("‹‹a ? b : ‹c ? d : e››;›");
    assert_outline("‹‹‹‹(a)› - ‹(int) ‹-b››› + ‹(C) ‹‹d.e›++›››;›");
}

#[test]
fn names_and_suffixes_nest_to_the_left() {
    assert_outline("‹‹‹‹‹‹a.b›.c(d, 1)›[0]›{\"e\"}›.f›;›");
    assert_outline("‹‹a.B[].class.getName()›;›");
    assert_outline("‹‹new int[][] ‹{‹{1}›, {}}››;›");
}

#[test]
fn statements_hold_their_parts_in_order() {
    assert_outline("‹if (a) ‹if (b) ; else ‹if (c) ; else { }›››");
    assert_outline("‹for (‹int i = 0, j›; a; ‹i++›, b) ‹l: ‹do break l; while (c);›››");
    assert_outline("‹switch (a) { case 1: ‹b;› default: ‹throw c;› }›");
    assert_outline("‹try { } catch (e) ‹{ ‹return e;› }› finally { }›");
}

#[test]
fn literals_are_decoded() {
    for (source, value) in [
        (r#""a\tb\101\u00e9\ud83d\ude00\\""#, Literal::String("a\tbAé😀\\".into())),
        (r#""""a\t"b"""""#, Literal::String("a\\t\"b\"".into())),
        (r"'\n'", Literal::Char(10)),
        ("017", Literal::Int(15)),
        ("0xFFFFFFFF", Literal::Int(-1)),
        ("4294967297", Literal::Int(1)),
        ("4294967297L", Literal::Long(4_294_967_297)),
        ("1.5f", Literal::Float(1.5)),
        ("1.e2D", Literal::Double(100.0)),
        (".5", Literal::Double(0.5)),
        ("false", Literal::Bool(false)),
        ("null", Literal::Null),
        ("void", Literal::Void),
    ] {
        assert_eq!(last_expression(source), ExprKind::Literal(value), "{source}");
    }
    assert_eq!(
        last_expression("$(model.links[A B].name)"),
        ExprKind::ModelPath("model.links[A B].name".into())
    );
}

#[test]
fn an_escaped_name_keeps_its_place_in_the_source() {
    let ExprKind::Field { name, .. } = last_expression(r"\u0061.b\u0063 ") else { panic!() };
    assert_eq!((name.text.as_str(), name.span.range()), ("bc", 7..14));
}

#[test]
fn a_method_keeps_its_signature() {
    let script = parse("public static java.util.List<A> f(int[] a, b) throws c.D;");
    let StmtKind::Method(method) = &script[script.body[0]].kind else { panic!() };
    assert!(method.modifiers.has(Modifier::Static) && !method.modifiers.has(Modifier::Final));
    let returned = method.return_type.as_ref().unwrap();
    assert_eq!((returned.name.dotted().as_str(), returned.span.range()), ("java.util.List", 14..31));
    assert_eq!(returned.argument.as_ref().unwrap().text, "A");
    let types: Vec<_> =
        method.params.iter().map(|param| param.ty.as_ref().map(|ty| (ty.primitive, ty.dims))).collect();
    assert_eq!(types, [Some((Some(Primitive::Int), 1)), None]);
    assert_eq!((method.throws[0].dotted().as_str(), method.body), ("c.D", None));
}

#[test]
fn imports_say_what_they_bring() {
    let script = parse("import a.B; import a.*; static import a.B.*; import *; import static a.B.c;");
    let imports = script.stmts.iter().map(|stmt| match &stmt.kind {
        StmtKind::Import { name, wildcard, is_static } => {
            (name.as_ref().map(|name| name.dotted()), *wildcard, *is_static)
        }
        other => panic!("{other:?}"),
    });
    let named = |name: &str, wildcard, is_static| (Some(name.to_owned()), wildcard, is_static);
    let statics = named("a.B", true, true);
    let expected =
        [named("a.B", false, false), named("a", true, false), statics.clone(), (None, true, false), statics];
    assert_eq!(imports.collect::<Vec<_>>(), expected);
}

#[test]
fn an_include_names_several_rules() {
    for (line, names) in [
        ("//#include A B , C,,", &["A B", "C"][..]),
        ("//\t#include \"A, B\" \"C\", D", &["A, B", "C", "D"]),
        ("//#include \"\" \"é", &["é"]),
        ("//#include ", &[]),
        ("//#includes A", &[]),
        ("// see #include A", &[]),
    ] {
        let source = format!("a();\n{line}\n");
        let script = parse(&source);
        assert_eq!(script.includes.iter().map(|it| &source[it.span.range()]).collect::<Vec<_>>(), names);
        assert_eq!(script.includes.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), names);
    }
}

#[test]
fn comments_and_includes_are_listed() {
    let source = "//#include My Library \r\n/* a */ b = \"//#include C\";\n  //#include \"D\"\n// #include E\n/** f */";
    let script = parse(source);
    let includes: Vec<_> = script
        .includes
        .iter()
        .map(|include| (include.name.as_str(), &source[include.span.range()]))
        .collect();
    assert_eq!(includes, [("D", "D"), ("E", "E")]);
    assert_eq!(script.ignored_includes.iter().map(|it| &it.name).collect::<Vec<_>>(), ["My Library"]);
    let comments: Vec<_> = script.comments.iter().map(|span| &source[span.range()]).collect();
    assert_eq!(
        comments,
        ["//#include My Library ", "/* a */", "//#include \"D\"", "// #include E", "/** f */"]
    );
    assert_eq!(script.body.len(), 1);
}

#[test]
fn ancestors_and_descendants_are_in_order() {
    let source = "while (a) { f(b); }";
    let script = parse(source);
    let text = |node| &source[script.span(node).range()];
    let all: Vec<Node> = script.descendants(script.body[0]).collect();
    assert_eq!(
        all.iter().copied().map(text).collect::<Vec<_>>(),
        [source, "a", "{ f(b); }", "f(b);", "f(b)", "b"]
    );
    assert_eq!(
        script.ancestors(all[5]).map(text).collect::<Vec<_>>(),
        ["f(b)", "f(b);", "{ f(b); }", source]
    );
}
