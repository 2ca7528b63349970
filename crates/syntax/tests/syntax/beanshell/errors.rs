//! What each refusal says, where it points, and that its fix gives a script that parses.

use syntax::apply_edits;
use syntax::bsh::ErrorKind::{self, *};
use syntax::bsh::{SyntaxError, parse};

/// `marked` has the one error's span between `«` and `»`.
#[track_caller]
fn only_error(marked: &str, kind: ErrorKind, words: &str) -> (String, SyntaxError) {
    let source = marked.replace(['«', '»'], "");
    let errors = parse(&source).errors;
    let [error] = &errors[..] else { panic!("{errors:#?}") };
    let (start, end) = (error.span.start as usize, error.span.end as usize);
    assert_eq!(
        format!("{}«{}»{}", &source[..start], &source[start..end], &source[end..]),
        marked,
        "{error:?}"
    );
    assert_eq!(error.kind, kind, "{error:?}");
    assert!(error.message.contains(words), "{error:?}");
    (source, error.clone())
}

#[track_caller]
fn explains(marked: &str, kind: ErrorKind, words: &str) {
    assert_eq!(only_error(marked, kind, words).1.fix, None);
}

#[track_caller]
fn fixes(marked: &str, kind: ErrorKind, words: &str, fixed: &str, safe: bool) {
    let (source, error) = only_error(marked, kind, words);
    let fix = error.fix.expect("a fix");
    assert_eq!(apply_edits(&source, &fix.edits), fixed);
    assert_eq!(fix.safe, safe);
    assert_eq!(parse(fixed).errors, []);
}

#[track_caller]
fn repairs(marked: &str, kind: ErrorKind, words: &str, fixed: &str) {
    fixes(marked, kind, words, fixed, true);
}

#[track_caller]
fn suggests(marked: &str, kind: ErrorKind, words: &str, fixed: &str) {
    fixes(marked, kind, words, fixed, false);
}

#[test]
fn generics() {
    repairs("Map«<K, V>» m;", Generics, "two or more", "Map m;");
    repairs("List«<List<A>>» a = null;", Generics, "nested", "List a = null;");
    repairs("List«<? extends A>»a;", Generics, "wildcards", "List a;");
    repairs("List«<a.B>» f() { }", Generics, "qualified", "List f() { }");
    repairs("List«<A>»[] a;", Generics, "an array of", "List[] a;");
    repairs("f(Map«<K, V>» m) { }", Generics, "raw type", "f(Map m) { }");
    repairs("a = new ArrayList«<>»();", Diamond, "diamond", "a = new ArrayList();");
    repairs("a = (List«<A>») b;", Generics, "a cast", "a = (List) b;");
    repairs("for (Map.Entry«<K, V>» e : m) ;", Generics, "`for`", "for (Map.Entry e : m) ;");
    repairs("for (List«<A>» a = b; ; ) ;", Generics, "`for`", "for (List a = b; ; ) ;");
    repairs("a instanceof List«<?>»;", Generics, "`instanceof`", "a instanceof List;");
    repairs("A.«<B>»f();", Generics, "a call", "A.f();");
    repairs("List«<A>».class;", Generics, "class literal", "List.class;");
    repairs("class A implements B«<C>» { }", Generics, "`implements`", "class A implements B { }");
    explains("class Box«<T>» { }", Generics, "`Object`");
    explains("public «<T>» T f(T a) { }", Generics, "generic classes or methods");
}

#[test]
fn lambdas_and_method_references() {
    suggests("a.getB().forEach(«x ->» f(x));", Lambda, "Use a loop", "for (x : a.getB()) f(x);");
    suggests("a.forEach(«(x) ->» { f(x); });", Lambda, "Use a loop", "for (x : a) { f(x); }");
    explains("a.stream().forEach(«x ->» f(x));", Lambda, "Use a loop");
    explains("m.forEach(«(k, v) ->» f(k));", Lambda, "entrySet");
    explains("a.sort(«(A x, A y) ->» 0);", Lambda, "new Comparator()");
    explains("a.filter(«x ->» x != null);", Lambda, "result.add");
    explains("m.computeIfAbsent(f(k), «k ->» 1);", Lambda, "an `if`");
    explains("r = (Runnable) «() ->» { };", Lambda, "anonymous class");
    explains("a.forEach(«System.out::println»);", MethodReference, "Use a loop");
    explains("a.toArray(«String[]::new»);", MethodReference, "no method references");
}

#[test]
fn try_statements() {
    suggests(
        "«try (»A a = f()) { g(); }",
        TryWithResources,
        "`finally`",
        "{ A a = f(); try { g(); } finally { if (a != null) a.close(); } }",
    );
    suggests(
        "«try (»A a = f(); b;) { } catch (e) { }",
        TryWithResources,
        "`finally`",
        "try { A a = f(); try { b; try { } finally { if (b != null) b.close(); } } \
         finally { if (a != null) a.close(); } } catch (e) { }",
    );
    suggests(
        "try { } catch («A | b.C» e) { f(); }",
        MultiCatch,
        "one `catch` for each",
        "try { } catch (Exception e) { if (!(e instanceof A || e instanceof b.C)) throw e; f(); }",
    );
    explains("try { } «f»();", Unexpected, "`catch` or `finally`");
}

#[test]
fn declarations() {
    suggests("«import static» a.B.*;", ImportStatic, "`static import a.B.*;`", "static import a.B.*;");
    suggests("«import static» a.B.c;", ImportStatic, "`static import a.B.*;`", "static import a.B.*;");
    suggests("f(A«...» a) { }", Varargs, "Take an array", "f(A[] a) { }");
    suggests("«@A(b = {\"c\"})» int f() { }", Annotation, "no annotations", " int f() { }");
    suggests("f(«final» A a) { }", FinalParameter, "a parameter", "f(A a) { }");
    suggests("for («final» A a : b) ;", FinalParameter, "for-each", "for (A a : b) ;");
    suggests("try { } catch («final» A e) { }", FinalParameter, "`catch`", "try { } catch (A e) { }");
    suggests("A a«[][]» = b;", ArrayBracketsAfterName, "on the type", "A[][] a = b;");
    suggests("void f(A a«[]») { }", ArrayBracketsAfterName, "on the type", "void f(A[] a) { }");
    explains("int a, b«[]»;", ArrayBracketsAfterName, "on the type");
    explains("public «enum A» { B, C }", Enum, "constants");
    suggests("class A { «static» { } }", StaticInitializer, "plain block", "class A { { } }");
    suggests("interface A { «default» int f() { } }", Modifier, "`default`", "interface A { int f() { } }");
    suggests("final «final» int a;", Modifier, "repeated", "final int a;");
    suggests("public «private» int a;", Modifier, "Only one", "public int a;");
    suggests("«abstract» int a;", Modifier, "A variable cannot", "int a;");
}

#[test]
fn newer_statements() {
    suggests(
        "switch (a) { case 1, B «->» f(); }",
        ArrowSwitch,
        "`->`",
        "switch (a) { case 1: case B: f(); break; }",
    );
    suggests("switch (a) { default «->» { } }", ArrowSwitch, "`->`", "switch (a) { default: { } break; }");
    suggests("switch (a) { case 1«, »2: }", ArrowSwitch, "one value", "switch (a) { case 1: case 2: }");
    explains("a = «switch» (b) { default: yield 1; };", ArrowSwitch, "no value");
    explains("if (a instanceof B «b» && c) ;", InstanceOfPattern, "assign `b`");
    suggests("«assert» a > 0;", Assert, "`if`", "if (!(a > 0)) throw new IllegalStateException();");
    suggests("«assert» !a : b;", Assert, "`if`", "if (!(!a)) throw new IllegalStateException(\"\" + b);");
}

#[test]
fn plain_java_that_the_lookahead_misreads() {
    suggests("f(new A() { «B» g() { } });", Lookahead, "to a variable first", "f(new A() { g() { } });");
    explains("for (int i = a ? 1 «:» 2; ; ) ;", Lookahead, "before the loop");
    explains("a = «(»int.class == b);", Lookahead, "for a cast");
}

#[test]
fn numbers() {
    suggests("a = «1_000.5_0»;", NumberFormat, "underscores", "a = 1000.50;");
    suggests("a = «0b1_1111L»;", NumberFormat, "binary", "a = 0x1FL;");
    suggests("a = «1700000000000»;", NumberFormat, "`L`", "a = 1700000000000L;");
    suggests("a = «09»;", NumberFormat, "octal", "a = 9;");
    explains("a = «0x1.8p1»;", NumberFormat, "floating-point");
    explains("a = «99999999999999999999L»;", NumberFormat, "too big");
    explains("a = «2nd»;", NumberFormat, "start with a digit");
}

#[test]
fn strings_and_characters() {
    suggests(r#"a = "«\»d\n\.";"#, BadEscape, "regular expression", r#"a = "\\d\n\\.";"#);
    suggests(r#"a = "C:«\u»sers";"#, BadEscape, "four hexadecimal", r#"a = "C:\\users";"#);
    suggests(r"// \u0041 C:«\u»sers", BadEscape, "in a comment", r"// \u0041 C:\\users");
    suggests("a = «\"»b\r\n c\";", MultilineString, "across lines", "a = \"b\\n\" +\r\n\" c\";");
    explains("a = «\"»b;\nc = \"d\";", UnclosedString, "not closed");
    explains(r#"a = «"»C:\";"#, UnclosedString, "does not close it");
    explains("a = «\"\"\"»b;", UnclosedString, "never closed");
    suggests("a = «'b\"c'»;", CharLiteral, "double quotes", "a = \"b\\\"c\";");
    explains("a = «'»b;", CharLiteral, "never closed");
}

#[test]
fn pasted_characters() {
    suggests("a = «“»b”;", SmartQuote, "typographic", "a = \"b\";");
    suggests("a = \"b«”»;", SmartQuote, "typographic", "a = \"b\";");
    suggests("a = «‘»b’;", SmartQuote, "typographic", "a = 'b';");
    suggests("a«\u{200b}» = 1;", InvisibleCharacter, "U+200B", "a = 1;");
    suggests("int«\u{202f}»a;", InvisibleCharacter, "U+202F", "int a;");
    suggests("a = b «–» 1;", IllegalCharacter, "dash", "a = b - 1;");
    suggests("«#» note\na();", IllegalCharacter, "`//`", "// note\na();");
    explains("«`»``java", IllegalCharacter, "Markdown");
    explains("a = «€»;", IllegalCharacter, "U+20AC");
    explains("a = «%%B%%»;", UnresolvedToken, "build token");
    suggests("if (a «&amp;&amp;» b) ;", Unexpected, "CDATA", "if (a && b) ;");
    suggests("c = a «&amp;&amp;» b;", Unexpected, "CDATA", "c = a && b;");
    explains("«<»![CDATA[ a(); ]]>", Unexpected, "XML");
}

#[test]
fn comments() {
    suggests(
        "if (a) { } «/** b */» else { }",
        MisplacedDocComment,
        "Use `/* */`",
        "if (a) { } /* b */ else { }",
    );
    suggests("f(«/*****/»);", MisplacedDocComment, "Use `/* */`", "f(/* */);");
    suggests("a = «/**/» 1;", EmptyComment, "never ends", "a = /* */ 1;");
    suggests("f(«/**/» a /* b */);", EmptyComment, "next `*/`", "f(/* */ a /* b */);");
    explains("a(); «/*» b", UnclosedComment, "never closed");
}

#[test]
fn semicolons() {
    suggests("a = 1«» // b\nreturn a;", MissingSemicolon, "missing", "a = 1; // b\nreturn a;");
    suggests("f() { return 1«» }", MissingSemicolon, "missing", "f() { return 1; }");
    suggests("a = 1«» // b", MissingSemicolon, "swallows", "a = 1; // b");
    suggests("import a.B«»\n\nB b;", MissingSemicolon, "missing", "import a.B;\n\nB b;");
    explains("a = 1 «b» = 2;", Unexpected, "Expected `;`, found `b`");
}

#[test]
fn brackets() {
    suggests("f«(»g(a);\nh();", UnbalancedBracket, "never closed", "f(g(a));\nh();");
    suggests("if «(»f(a) {\n  g();\n}", UnbalancedBracket, "never closed", "if (f(a)) {\n  g();\n}");
    suggests("a«[»0;", UnbalancedBracket, "never closed", "a[0];");
    suggests("f(a)«)»;", UnbalancedBracket, "closes nothing", "f(a);");
    suggests("{ } «}»", UnbalancedBracket, "closes nothing", "{ } ");
    explains("if (a) «{»\n  f();", UnbalancedBracket, "never closed");
    explains("f() {\n  if (a) «{»\n    g();\n  h();\n}\n", UnbalancedBracket, "indentation");
    explains("try {\n  if (a) «{»\n    g();\n} catch (e) {\n}", UnbalancedBracket, "indentation");
    explains("a = «$(»b.c;", UnbalancedBracket, "never closed");
}

#[test]
fn habits_from_other_languages() {
    suggests("a «===» b;", Unexpected, "`equals`", "a == b;");
    suggests("if (a «<>» b) ;", Unexpected, "not equal", "if (a != b) ;");
    suggests("f(a«,» );", Unexpected, "comma", "f(a );");
    suggests("a = \"b\"\n«\"c\"»;", Unexpected, "`+`", "a = \"b\" +\n\"c\";");
    suggests("for (A a «in» b) ;", Unexpected, "for-each", "for (A a : b) ;");
    suggests("if (a) { } «elseif» (b == 1) { }", Unexpected, "`else if`", "if (a) { } else if (b == 1) { }");
    explains("If (a > 1) «{» f(); }", Unexpected, "misspelt keyword");
    explains("a = new int[1] «{»1, 2};", Unexpected, "not both");
    explains("a = b«?.»c;", Unexpected, "null-safe");
    explains("2 «**» 3;", Unexpected, "Math.pow");
    explains("import a.B «as» C;", Unexpected, "renamed");
    explains("a = «[»1];", Unexpected, "Arrays.asList");
    explains("a = «{»1};", Unexpected, "new Type[]");
    explains("a.«new» B();", Unexpected, "Inner");
    explains("a «@or_assign» 1;", Unexpected, "`|=`");
    explains("a + 1 «=» 2;", Unexpected, "cannot be assigned");
    explains("a.«default»;", Unexpected, "reserved word");
    explains("String «package» = a;", Unexpected, "reserved word");
    explains("«goto» = 1;", Unexpected, "reserved word");
    explains("if (a) { }; «else» { }", Unexpected, "follows no `if`");
    explains("if (a) «int b» = 1;", Unexpected, "Put it in `{ }`");
    explains("a = b +«»", Unexpected, "the script ends");
}

#[test]
fn all_modern_java_is_reported_in_one_run() {
    let mut source = "import static java.lang.Math.*;
        Map<String, List<String>> groups = new HashMap<>();
        @Deprecated int total(final int... values) { return 1_000 }
        for (Map.Entry<String, ?> entry : groups.entrySet()) {
            try (Reader reader = open(\"\\d\")) { names.forEach(name -> log.debug((List<A>) name)); }
            catch (IOException | SQLException e) { }
        }"
    .to_owned();
    let script = parse(&source);
    let kinds: Vec<_> = script.errors.iter().map(|error| error.kind).collect();
    #[rustfmt::skip]
    assert_eq!(kinds, [
        ImportStatic, Generics, Diamond, Annotation, FinalParameter, Varargs, NumberFormat, MissingSemicolon,
        Generics, TryWithResources, BadEscape, Lambda, Generics, MultiCatch,
    ]);
    assert!(script.complete);
    assert_eq!(script.body.len(), 4);

    for _ in kinds {
        source = apply_edits(&source, &parse(&source).errors[0].fix.as_ref().unwrap().edits);
    }
    assert_eq!(parse(&source).errors, []);
}

#[test]
fn no_error_repeats_a_string() {
    for source in [
        "a \"hunter\";",
        "a = \"x\"hunter\"y\";",
        "a = \"hunter\\q\";",
        "a = \"hunter\nhunter\";",
        "a = 'hunter';",
        "a = “hunter”;",
        "a = \"hunter;",
        "a \"\"\"hunter\"\"\";",
        "assert a : \"hunter\";",
        "f(\"hunter\").getA().forEach(x -> g(\"hunter\"));",
        "try (A a = f(\"hunter\")) { } catch (B | C e) { g(\"hunter\"); }",
    ] {
        let errors = parse(source).errors;
        assert!(!errors.is_empty() && !format!("{errors:?}").contains("hunter"), "{errors:?}");
    }
}
