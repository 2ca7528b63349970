use syntax::apply_edits;
use syntax::xml::XmlErrorKind::*;
use syntax::xml::{Kept, MAX_DEPTH, RootName, escape_attribute, escape_text, leaves_named, parse, root_name};

use super::{RULE, find};

#[test]
fn text_is_mapped_through_references_cdata_and_line_breaks() {
    let source = "<S>a &lt;\r\nb<!-- c --><![CDATA[&lt;\rd]]><x>no</x>é</S>";
    let tree = parse(source).unwrap();
    let mapped = tree.root().mapped_text();
    assert_eq!(mapped.text, "a <\nb&lt;\ndé");
    for (decoded, raw) in [("<\nb", "&lt;\r\nb"), ("&lt;\nd", "&lt;\rd"), ("é", "é")] {
        assert_eq!(mapped.map.to_input_exact(find(&mapped.text, decoded)), Some(find(source, raw)));
    }
    assert!(tree.is_in_cdata(find(source, "d]]>").end - 3));
    assert!(!tree.is_in_cdata(find(source, "é").start));
}

#[test]
fn cdata_sections_are_found_around_a_child_that_has_its_own() {
    let source = "<S><![CDATA[a]]><x><![CDATA[b]]></x><!-- <![CDATA[c]]> --><![CDATA[d]]></S>";
    let tree = parse(source).unwrap();
    let inside = ["a]", "b]", "c]", "d]", "<x>"].map(|text| tree.is_in_cdata(find(source, text).start));
    assert_eq!(inside, [true, true, false, true, false]);
}

#[test]
fn a_carriage_return_beside_a_reference_is_a_line_break() {
    assert_eq!(parse("<a>x\r&amp;\ry&#13;</a>").unwrap().root().text(), "x\n&\ny\r");
}

#[test]
fn elements_and_attributes_know_their_places() {
    let tree = parse(RULE).unwrap();
    let name = tree.root().find_attribute("name").unwrap();
    assert_eq!((name.value, name.value_span), ("Café & co", find(RULE, "Café &amp; co")));
    assert_eq!(name.mapped_value().map.to_input(find(name.value, "&")), find(RULE, "&amp;"));
    let reference = tree.root().child("Owner").unwrap().children().next().unwrap();
    assert_eq!(reference.start_tag_span(), find(RULE, "<Reference name=\"spadmin\"/>"));
    assert_eq!(reference.ancestors().map(|element| element.name()).collect::<Vec<_>>(), ["Owner", "Rule"]);
    let doctype = tree.doctype().unwrap();
    assert_eq!((doctype.name, doctype.system_id), ("Rule", Some("sailpoint.dtd")));
    assert_eq!(tree.doctype_insertion_point().start, doctype.span.start);
}

#[test]
fn entities_of_the_document_are_expanded() {
    let source = "<!DOCTYPE a [<!ENTITY e 'x&f;'><!ENTITY f 'y'>]><a b='&e;'>1&e;2</a>";
    let tree = parse(source).unwrap();
    let mapped = tree.root().mapped_text();
    assert_eq!(mapped.text, "1xy2");
    assert_eq!(&source[mapped.map.to_input(find(&mapped.text, "y")).range()], "&e;");
    assert_eq!(tree.root().find_attribute("b").unwrap().mapped_value().text, "xy");
}

#[test]
fn raw_code_is_recognised_and_wrapped() {
    for (code, meant, safe) in [
        ("if (a && b) {}", None, true),
        ("if (a < b) {}", None, true),
        ("List<String> names;", None, true),
        ("Map<String,Object> m; Class<?> c;", None, true),
        ("if (a[b[0]]>1) {}", None, true),
        ("s = \"&nbsp;\";", None, true),
        ("a &amp;&amp; b && c", Some("a && b && c"), false),
        ("<!-- old --> a && b", None, false),
    ] {
        let source = format!("<Rule><Source>{code}</Source></Rule>");
        let error = parse(&source).unwrap_err();
        assert_eq!(error.kind, RawScript, "{code}");
        let fix = error.fix.unwrap();
        assert_eq!(fix.safe, safe, "{code}");
        let fixed = apply_edits(&source, &fix.edits);
        assert_eq!(parse(&fixed).unwrap().root().child("Source").unwrap().text(), meant.unwrap_or(code));
    }
}

#[test]
fn faults_are_named_at_their_place_without_repeating_values() {
    for (source, kind, place, words) in [
        ("\n<?xml version='1.0'?><a/>", MisplacedDeclaration, "<?xml", "blank line"),
        ("<a>\r<b>\r</c></a>", MismatchedTag, "</c>", "`<b>`, opened on line 2"),
        ("<a><Source>x</a><a><Source>y</Source></a>", MismatchedTag, "</a>", "`<Source>`"),
        ("<a><b>hunter2", Truncated, "", "`<b>`"),
        ("<a b='hunter2", Truncated, "<", "tag"),
        ("<a><Source><![CDATA[x</Source></a>", Truncated, "<![CDATA[", "CDATA"),
        ("<a b='x&hunter2'/>", UnescapedCharacter, "&", "escaped"),
        ("<a b='x&hunter2;'/>", UndefinedEntity, "&hunter2;", "not defined"),
        ("<a b='x<hunter2'/>", UnescapedCharacter, "<", "attribute value"),
        ("<a>1 < 2</a>", UnescapedCharacter, "<", "CDATA"),
        ("<a>x]]>y</a>", UnescapedCharacter, "]]>", "cannot nest"),
        ("<a b=hunter2/>", Malformed, "h", "quotes"),
        ("<a b='1'c='2'/>", Malformed, "c", "space"),
        ("<a b='1' b='2'/>", DuplicateAttribute, "b", "twice"),
        ("<a><!-- x -- y --></a>", Malformed, "--", "comment"),
        ("<a>\u{1}</a>", IllegalCharacter, "\u{1}", "U+0001"),
        ("<a/><b/>", OutsideRoot, "<", "second"),
        ("hunter2<a/>", OutsideRoot, "h", "before"),
        (" \n", NoRoot, "", "no XML element"),
        ("<!DOCTYPE a [<!ENTITY e SYSTEM 'other.xml'>]><a>&e;</a>", ExternalEntity, "&e;", "never loaded"),
    ] {
        let error = parse(source).unwrap_err();
        assert_eq!((error.kind, &source[error.span.range()]), (kind, place), "{source}");
        assert!(error.message.contains(words) && !error.message.contains("hunter2"), "{}", error.message);
    }
}

#[test]
fn white_space_before_the_declaration_has_a_fix() {
    let source = format!("\r\n {RULE}");
    let fix = parse(&source).unwrap_err().fix.unwrap();
    assert_eq!((apply_edits(&source, &fix.edits).as_str(), fix.safe), (RULE, false));
}

#[test]
fn nesting_and_expansion_are_limited() {
    let nested = |depth: usize| "<a>".repeat(depth) + &"</a>".repeat(depth);
    assert!(parse(&nested(MAX_DEPTH)).is_ok());
    assert_eq!(parse(&nested(100_000)).unwrap_err().kind, TooDeep);
    let levels: String =
        (1..9).map(|n| format!("<!ENTITY e{n} '{}'>", format!("&e{};", n - 1).repeat(10))).collect();
    let many = format!("<!DOCTYPE a [<!ENTITY e0 'x'>{levels}]><a>&e8;</a>");
    let long = format!("<!DOCTYPE a [<!ENTITY e '{}'>]><a>{}</a>", "x".repeat(100_000), "&e;".repeat(1_000));
    assert_eq!([many, long].map(|source| parse(&source).unwrap_err().kind), [EntityLimit; 2]);
}

#[test]
fn the_root_is_sniffed_from_malformed_files() {
    let rule = RootName { element: Some("Rule"), doctype: Some("sailpoint"), system_id: Some("s.dtd") };
    assert_eq!(
        root_name("\n<?xml version=1><!DOCTYPE sailpoint PUBLIC 'p' \"s.dtd\"><!-- <a> --><Rule a='"),
        rule
    );
    assert_eq!(root_name("<!DOCTYPE project [<!ENTITY e '<b/>'>]><project>&&").element, Some("project"));
    assert_eq!(root_name("plain text"), RootName::default());
}

#[test]
fn tags_and_attributes_are_limited() {
    let with = |count: usize| format!("<a{}/>", (0..count).map(|n| format!(" a{n}=''")).collect::<String>());
    assert!(parse(&with(1000)).is_ok());
    assert!(parse(&with(1001)).unwrap_err().message.contains("over 1000 attributes"));
    let error = parse(&"<".repeat(5_000_001)).unwrap_err();
    assert!(error.message.contains("over 5000000 tags") && !error.kind.is_certain());
}

#[test]
fn escaped_text_reads_back_unchanged() {
    let plain = "a < b && c[d[0]]> \"e\" 'f'\n\tg";
    let source = format!("<a b='{}'>{}</a>", escape_attribute(plain), escape_text(plain));
    let tree = parse(&source).unwrap();
    assert_eq!((tree.root().attribute("b"), &*tree.root().text()), (Some(plain), plain));
}

#[test]
fn a_kept_text_gives_its_tree_each_time_unless_it_is_malformed() {
    let kept = Kept::new("<?xml version='1.0'?><a b='x &amp; y'><c/></a>".into());
    for _ in 0..2 {
        let tree = kept.tree().unwrap();
        assert_eq!((tree.root().attribute("b"), tree.root().children().count()), (Some("x & y"), 1));
    }
    assert!(Kept::new("<a>".into()).tree().is_none());
}

#[test]
fn leaves_are_found_by_name_outside_comments_and_cdata() {
    let text = "<r><S>a</S><!-- <S>b</S> --><Sx>c</Sx><S><![CDATA[<S>d</S>]]></S><S><x>e</x></S><S/></r>";
    assert_eq!(Vec::from_iter(leaves_named(text, "S")), ["<S>a</S>", "<S><![CDATA[<S>d</S>]]></S>"]);
}
