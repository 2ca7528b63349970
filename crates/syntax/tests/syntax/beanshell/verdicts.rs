//! Agreement with the real parser, and which errors it never reaches.

use syntax::bsh::{ErrorKind, ExprKind, Options, parse, parse_with};

#[test]
fn every_verdict_is_the_real_parsers() {
    let scripts = super::judged_scripts();
    assert!(scripts.len() > 900);
    for (source, parses) in scripts {
        let script = parse(&source);
        assert_eq!(script.errors.is_empty(), parses, "{source}\n{:?}", script.errors);
        assert!(script.complete || !parses, "{source}");
    }
}

#[test]
fn errors_in_scripts_that_ran_follow_a_return() {
    let ran = super::cases().filter(|case| case["eval"] == "ok");
    let reachable: Vec<_> = ran
        .filter(|case| parse(case["source"].as_str().unwrap()).errors.iter().any(|error| !error.after_return))
        .map(|case| case["source"].clone())
        .collect();
    // Only running this one shows that its `return` is taken.
    assert_eq!(reachable, ["x = 1; if (x == 1) return \"early\"; y = = 2;"]);
}

#[test]
fn only_a_certain_return_hides_an_error() {
    let flags = |source| parse(source).errors.iter().map(|error| error.after_return).collect::<Vec<_>>();
    assert_eq!(flags("a = 1_0; return a; b = 2_0;"), [false, true]);
    assert_eq!(flags("try { return 1; } catch (e) { return 2; } }"), [true]);
    assert_eq!(flags("try { return 1; } catch (e) { } }"), [false]);
    assert_eq!(flags("f() { return 1; } }"), [false]);
    assert_eq!(flags("{ return 1; a = 1_0; }"), [false]);
    assert_eq!(flags("return a\nb();"), [false]);
    for leaving in [
        "if (a) return 1; else throw e;",
        "if (true) return 1;",
        "try { } finally { return 1; }",
        "while (true) { if (a) return 1; }",
        "do { return 1; } while (a);",
        "switch (a) { case 1: b(); default: return 2; }",
        "synchronized (a) { return 1; }",
    ] {
        assert!(parse(&format!("{leaving} }}")).errors[0].after_return, "{leaving}");
    }
    assert_eq!(flags("while (true) { if (a) break; return 1; } }"), [false]);
    assert_eq!(flags("switch (a) { case 1: return 1; } }"), [false]);
}

#[test]
fn the_token_after_an_open_ended_statement_is_read() {
    let is_hidden = |source| parse(source).errors[0].after_return;
    assert!(!is_hidden("try { return 1; } catch (e) { return 2; } `"));
    assert!(!is_hidden("try { return 1; } catch (e) { return 2; } \"open"));
    assert!(!is_hidden("try { return 1; } catch (e) { return 2; } \"\\d\";"));
    assert!(is_hidden("try { return 1; } catch (e) { return 2; } a `"));
    assert!(is_hidden("try { return 1; } finally { } `"));
}

#[test]
fn unread_text_is_left_out_on_request() {
    let run = |source| parse_with(source, Options { stop_at_return: true, ..Options::default() });
    let script = run("return a; f() { } }\n//#include Late\n");
    assert_eq!((script.errors.len(), script.body.len(), script.includes.len()), (0, 1, 1));
    assert_eq!(script.unread_fault.unwrap().kind, ErrorKind::UnbalancedBracket);
    assert_eq!(run("a = 1_0; return a; }").errors.len(), 2);
}

#[test]
fn a_bare_token_is_an_operand_on_request() {
    let with_holes = |source| parse_with(source, Options { token_holes: true, stop_at_return: false });
    let script = with_holes("%%PRELUDE%%\nint n = (int) %%MAX.SIZE%% + 1;");
    assert_eq!(script.errors, []);
    assert!(script.has_holes());
    assert!(script.exprs.iter().any(|expr| expr.kind == ExprKind::Hole("MAX.SIZE".into())));

    assert!(!with_holes("s = \"%%A%%\"; // %%B%%").has_holes());
    for source in ["import %%PACKAGE%%.A;", "import a.%%CLASS%%;", "int n%%SUFFIX%% = 1;", "%%TYPE%% n = 1;"]
    {
        let script = with_holes(source);
        assert_eq!(script.errors[0].kind, ErrorKind::UnresolvedToken, "{source}");
        assert!(script.has_holes());
    }
}
