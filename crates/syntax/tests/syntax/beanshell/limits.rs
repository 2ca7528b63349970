//! Deep nesting is refused without overflowing the stack; long flat scripts are not refused.

use syntax::bsh::{ErrorKind, MAX_NESTING, Node, Script, parse};

/// Half of what a spawned thread gets by default, to leave room for the caller.
const STACK_BYTES: usize = 1 << 20;

fn errors_on_small_stack(source: String) -> Vec<ErrorKind> {
    let run = move || parse(&source).errors.iter().map(|error| error.kind).collect();
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run).unwrap().join().unwrap()
}

/// What opens and what closes one level, around `x`.
const NESTINGS: [(&str, &str); 17] = [
    ("(", ")"),
    ("f(", ")"),
    ("a[", "]"),
    ("a{", "}"),
    ("!", ""),
    ("(A) ", ""),
    ("a = ", ""),
    ("a ? b : ", ""),
    ("a || b && c + d * (", ")"),
    ("new A[] {", "}"),
    ("new A() { int f() { return ", "; } }"),
    ("{ ", "; }"),
    ("if (a) ", ""),
    ("l: ", ""),
    ("for (int i = 0; ; ) ", ""),
    ("switch (a) { case 1: ", "; }"),
    ("class A { f() { try { ", "; } finally { } } }"),
];

#[test]
fn nesting_is_capped() {
    for (open, close) in NESTINGS {
        let nest = |depth| format!("{}x{};", open.repeat(depth), close.repeat(depth));
        assert_eq!(errors_on_small_stack(nest(MAX_NESTING / 6)), [], "{open}");
        assert_eq!(errors_on_small_stack(nest(5_000)), [ErrorKind::TooDeep], "{open}");
    }
}

fn height(script: &Script, node: Node) -> usize {
    let mut below = 0;
    script.for_each_child(node, |child| below = below.max(height(script, child)));
    below + 1
}

#[test]
fn the_tallest_trees_are_a_small_multiple_of_the_cap() {
    for (open, close) in NESTINGS.into_iter().chain([("(", ")++ instanceof A ? b : c")]) {
        let scripts = (1..).map(|depth| parse(&format!("{}x{};", open.repeat(depth), close.repeat(depth))));
        let tallest = scripts.take_while(|script| script.errors.is_empty()).last().unwrap();
        assert!(height(&tallest, tallest.body[0].into()) <= 4 * MAX_NESTING, "{open}");
    }
}

#[test]
fn recovery_is_capped_too() {
    for open in [
        "a -> ",
        "() -> { ",
        "try (a) { ",
        "List<a.B> f() { new A() { ",
        "assert new A() { ",
        "switch (a) { case 1 -> ",
    ] {
        assert!(errors_on_small_stack(open.repeat(5_000)).contains(&ErrorKind::TooDeep), "{open}");
    }
}

#[test]
fn long_chains_are_not_nesting() {
    for link in [" + b", " && b == c", ".f(b)", ".b", "[0]", "; else if (a) b"] {
        let source = format!("if (a) b{};", link.repeat(20_000));
        let script = parse(&source);
        assert_eq!(script.errors, [], "{link}");
        assert_eq!(script.descendants(script.body[0]).count(), script.exprs.len() + script.stmts.len());
    }
}

#[test]
fn comparisons_in_a_row_are_not_type_arguments() {
    assert_eq!(parse(&format!("f({}a);", "a < b, ".repeat(20_000))).errors, []);
}

#[test]
fn recovery_gets_through_fifty_thousand_faults() {
    for line in [
        "a.\n",
        "a b c\n",
        "final\n",
        "a < b,\n",
        "f(a < b,\n",
        "enum A (\n",
        "x = switch (\n",
        "$(\n",
        "/* a\n",
        "\\\"\n",
        "\u{20ac}",
        ") ",
        "} ",
        "A<B<C>> d() +\n",
        "a = = 1;",
        "catch (\n",
    ] {
        let source = format!("= ;\n{}=", line.repeat(50_000));
        assert!(!parse(&source).errors.is_empty(), "{line}");
    }
}

#[test]
fn nesting_is_capped_after_an_error() {
    for open in NESTINGS.map(|(open, _)| open).into_iter().chain(["else ", "a b c { "]) {
        assert_eq!(
            errors_on_small_stack(format!("= ;{}", open.repeat(5_000))),
            [ErrorKind::Unexpected],
            "{open}"
        );
    }
}
