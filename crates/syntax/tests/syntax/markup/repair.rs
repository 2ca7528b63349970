//! What is left of a document that is not well-formed.

use syntax::xml::{MAX_DEPTH, parse, repair};

use super::find;

#[test]
fn faults_are_mended_with_the_least_change() {
    for (source, expected, is_whole) in [
        ("<a b='x<y && z'>1 < 2 & ]]></a>", "<a b='x&lt;y &amp;&amp; z'>1 &lt; 2 &amp; ]]&gt;</a>", false),
        ("<a b='x<y'>1 < 2 &nbsp;</a>", "<a b='x&lt;y'>1 &lt; 2 &amp;nbsp;</a>", true),
        ("\n<?xml version='1.0'?><a/>", "<?xml version='1.0'?><a/>", true),
        ("x<?xml version='1.0'?><a/>y<b/><!--c-->", "<?xml version='1.0'?><a/><!--c-->", false),
        ("<?xml version='1.0'><!DOCTYPE a PUBLIC><a/>", "<a/>", false),
        ("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;", "<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", false),
        ("<a b='1' b='2'c='3'/>", "<a b='1'  c='3'/>", false),
        ("<a b=1 c= d e='2'/>", "<a b=\"1\" c=\"\"  e='2'/>", false),
        ("<a b='1 c='2'/>", "<a b='1' c='2'/>", false),
        ("<a><b c='1/><d e='2'/></a>", "<a><b c='1'/><d e='2'/></a>", false),
        ("<a><b c='1'<d/></a>", "<a><b c='1'></b><d/></a>", false),
        ("<a><b c='1", "<a><b c='1'></b></a>", false),
        ("<a><b><c>x</b></a>", "<a><b><c>x</c></b></a>", false),
        ("<a><entry>x</entyr><b/></a>", "<a><entry>x</entry><b/></a>", false),
        ("<a><entry>x</en<b/></a>", "<a><entry>x</entry><b/></a>", false),
        ("<a><b/></c></a>", "<a><b/></a>", false),
        ("<a>\n <b>\n  <c/>\n <d/>\n</a>", "<a>\n <b>\n  <c/>\n </b><d/>\n</a>", false),
        ("<a><!-- x -- y -->\u{1}<p:b/></a>", "<a> <p_b/></a>", false),
        (
            "<a><b><![CDATA[x</b><c><![CDATA[y]]></c></a>",
            "<a><b><![CDATA[x]]></b><c><![CDATA[y]]></c></a>",
            false,
        ),
    ] {
        let repaired = repair(source).unwrap();
        assert_eq!((repaired.mapped.text.as_str(), repaired.is_whole()), (expected, is_whole), "{source}");
    }
}

#[test]
fn a_raw_script_is_intact() {
    for code in ["a < b && c", "List<String> a; Class<?> b;", "a[b[0]]>1", "s = \"<b>&nbsp;</Rule>\";"] {
        let source = format!("<Rule><Source>{code}</Source><Next/></Rule>");
        let repaired = repair(&source).unwrap();
        let tree = parse(&repaired.mapped.text).unwrap();
        let script = tree.root().child("Source").unwrap();
        assert!(repaired.is_whole() && !repaired.is_recovered(tree.root().span()), "{code}");
        let text = script.mapped_text().compose(&repaired.mapped.map);
        assert_eq!(text.text, code);
        assert_eq!(text.map.to_input(find(code, code)), find(&source, code));
    }
}

#[test]
fn only_what_was_guessed_is_recovered() {
    for source in [
        "<a><Source>sound</Source><Source>doubtful(); b",
        "<a><Source><![CDATA[doubtful</Source><Source>sound</Source></a>",
        "<a><Source>doubtful ]]></Source><sound/></a>",
        "<a><Source>doubtful < b\n<sound/><Source>sound</Source></a>",
        "<a><Source>doubtful \u{1}</Source><sound/></a>",
        "<a><Source>doubtful</Sourc><sound/></a>",
        "<doubtful><Source>sound</Source>",
        "<a><doubtful b='1' b='2'><sound/></doubtful ></a>",
        "<a sound='&doubtful;'/>",
        "<a><sound/><!-- <doubtful/></a>",
    ] {
        let repaired = repair(source).unwrap();
        let text = &repaired.mapped.text;
        assert!(repaired.is_recovered(find(text, "doubtful")), "{source}");
        for (at, word) in text.match_indices("sound") {
            assert!(!repaired.is_recovered((at..at + word.len()).into()), "{source}");
        }
    }
}

#[test]
fn nothing_comes_of_no_element_or_past_a_limit() {
    for source in ["", "text", "<?xml version='1.0'?><", &"<a>".repeat(MAX_DEPTH + 1)] {
        assert!(repair(source).is_none(), "{source}");
    }
}

#[test]
fn fifty_thousand_faults_are_repaired() {
    for piece in
        ["& ", "< ", "<!-- ", "<?a ", "<b><![CDATA[</b>", "<b c='/>", "</b>", "<Source>\n", "<b c c c/>"]
    {
        let source = format!("<a>&{}", piece.repeat(50_000));
        assert!(repair(&source).is_some(), "{piece}");
    }
}
