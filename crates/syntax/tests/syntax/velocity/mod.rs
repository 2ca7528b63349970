//! The Velocity parser: its verdicts, trees, recovery and limits.

use fastrand::Rng;
use syntax::ParseError;
use syntax::apply_edits;
use syntax::velocity::{MAX_ERRORS, MAX_NESTING, MAX_TEMPLATE_BYTES, Template, Version, parse};

use crate::corners;
use crate::splice::splice;

const CORNERS: &str = include_str!("corners.txt");

fn references<'t>(text: &'t str, template: &Template) -> Vec<&'t str> {
    template.references().iter().map(|reference| &text[reference.span.range()]).collect()
}

fn faults(text: &str) -> Vec<&str> {
    parse(text, Version::V2_3).errors.iter().map(|error| &text[error.span.range()]).collect()
}

#[test]
fn verdicts_are_those_of_velocity() {
    for (text, accepted) in corners::read(CORNERS) {
        assert_eq!(
            Version::ALL.map(|version| parse(&text, version).errors.is_empty()),
            accepted[..],
            "{text}"
        );
    }
}

#[test]
fn only_what_velocity_looks_up_is_a_reference() {
    let text = r#"$5 \$a \\$b $\!c $!{d.e} $f{g} '$h.' #set($i = $j.k("$l", '$m')) ## $n"#;
    for version in Version::ALL {
        let found = references(text, &parse(text, version));
        assert_eq!(found, ["$b", "$!{d.e}", "$f", "$h", "$i", r#"$j.k("$l", '$m')"#, "$l"]);
    }
}

#[test]
fn a_hyphen_is_part_of_a_name_only_in_1_5() {
    let text = "$first-last";
    assert_eq!(references(text, &parse(text, Version::V1_5)), ["$first-last"]);
    assert_eq!(references(text, &parse(text, Version::V2_0)), ["$first"]);
}

#[test]
fn spans_lead_through_the_escapes_of_a_string() {
    let text = r#"#set($a = "\u00e9 ""x"" $b.c(""$d"")")"#;
    assert_eq!(references(text, &parse(text, Version::V2_3)), ["$a", r#"$b.c(""$d"")"#, "$d"]);
}

#[test]
fn reading_goes_on_after_an_error() {
    let text = "#if($a = 1) $b\n$c #end\n#set($d = )\n#foreach($e : $f)\n$g\n#end";
    assert_eq!(faults(text), ["=", ")", ":"]);
    assert_eq!(references(text, &parse(text, Version::V2_3)), ["$c", "$d", "$e", "$g"]);
    assert_eq!(faults("#if($a) #foreach($b in $c) #end"), ["#if"]);
    assert_eq!(faults("#end $a #end"), ["#end", "#end"]);
}

#[test]
fn fixes_give_a_template_that_parses() {
    for (broken, mended) in [
        ("#if($a) x\n", "#if($a) x #end\n"),
        ("#if($a) x #endif", "#if($a) x #end"),
        ("#if($a = 1) x #end", "#if($a == 1) x #end"),
        ("#if(a) x #end", "#if($a) x #end"),
        ("#foreach($a:$b) x #end", "#foreach($a in $b) x #end"),
        ("x#end", "x"),
    ] {
        for version in Version::ALL {
            let fix = parse(broken, version).errors.remove(0).fix.unwrap();
            assert_eq!(apply_edits(broken, &fix.edits), mended);
            assert_eq!(parse(mended, version).errors, []);
        }
    }
}

#[test]
fn a_limit_is_one_error_and_no_verdict() {
    let deep = |start: &str, opener: &str| format!("{start}{}", opener.repeat(MAX_NESTING * 100));
    let long = " ".repeat(MAX_TEMPLATE_BYTES + 1);
    for text in [deep("", "#if($a)"), deep("#if", "("), deep("", "$a.b("), deep("#set($a=", "["), long] {
        for version in Version::ALL {
            assert!(matches!(parse(&text, version).errors[..], [ParseError { past_limit: true, .. }]));
        }
    }
    assert_eq!(faults(&"#end ".repeat(1000)).len(), MAX_ERRORS);
}

#[test]
fn long_chains_are_not_nesting() {
    let text = format!("#if({}$a{}) {} #end", "!$a && ".repeat(5000), ".b".repeat(5000), "\\".repeat(50_000));
    assert_eq!(faults(&text), [""; 0]);
}

#[test]
fn any_text_gives_spans_inside_it() {
    let (corners, mut rng) = (corners::read(CORNERS), Rng::with_seed(23));
    for _ in 0..10_000 {
        let [first, second, third] = [(); 3].map(|()| &corners[rng.usize(..corners.len())].0);
        let text = splice(&mut rng, &format!("{first}é{second}"), third);
        let template = parse(&text, Version::ALL[rng.usize(..3)]);
        let edits = template.errors.iter().flat_map(|error| &error.fix).flat_map(|fix| &fix.edits);
        let spans = edits.map(|edit| edit.span).chain(template.errors.iter().map(|error| error.span));
        spans.for_each(|span| assert!(text.get(span.range()).is_some(), "{span:?} in {text:?}"));
        for reference in template.references() {
            assert!(text[reference.span.range()].starts_with('$'), "{text:?}");
            assert_eq!(text[reference.name.span.range()], reference.name.text, "{text:?}");
        }
    }
}
