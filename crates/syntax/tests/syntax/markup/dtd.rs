use syntax::apply_edits;
use syntax::dtd::ViolationKind::*;
use syntax::dtd::{AttributeDefault, Dtd, Violation};
use syntax::xml::parse;

use super::corners::{accepts, corners};
use super::{RULE, shop};

fn violations(source: &str) -> Vec<Violation> {
    shop().validate(&parse(source).unwrap())
}

#[test]
fn corner_cases_get_the_verdict_of_the_jdk() {
    let dtd = shop();
    for (bytes, verdict) in corners().into_iter().chain([(RULE.into(), true)]) {
        assert_eq!(accepts(&dtd, &bytes), verdict, "{}", bytes.escape_ascii());
    }
}

#[test]
fn one_fault_gives_one_violation_at_its_place() {
    for (source, kind, place, words) in [
        ("<Rul><Source/></Rul>", UndeclaredElement, "Rul", "`Rule`?"),
        ("<!DOCTYPE Map SYSTEM 's'><Rule/>", RootMismatch, "Map", "`<Rule>`"),
        ("<!DOCTYPE Rule SYSTEM 's'><rule/>", UndeclaredElement, "rule", "`Rule`?"),
        ("<Rule><Sorce a='1'><b/></Sorce></Rule>", UndeclaredElement, "Sorce", "`Source`?"),
        ("<Rule><Type>BuildMap</Type></Rule>", UndeclaredElement, "Type", "the attribute `type`"),
        ("<Rule><Item/></Rule>", ChildNotAllowed, "Item", "inside `Order`"),
        ("<Owner><Item/></Owner>", ChildNotAllowed, "Item", "belongs in `Order`"),
        ("<Attributes><entry/><entry/></Attributes>", ChildNotAllowed, "entry", "inside `Map`"),
        ("<Source><p><b/></p><p/></Source>", ChildNotAllowed, "p", "CDATA"),
        ("<Rule description='x'/>", UndeclaredAttribute, "description", "the child `<Description>`"),
        ("<Owner reference='x'/>", UndeclaredAttribute, "reference", "the child `<Reference>`"),
        ("<Rule langauge='x'/>", UndeclaredAttribute, "langauge", "`language`?"),
        ("<Rule type='Corelation'/>", InvalidValue, "Corelation", "`Correlation`?"),
        ("<Rule type='hunter2'/>", InvalidValue, "hunter2", "`BuildMap` or `Correlation`"),
        ("<Owner> hunter2 </Owner>", TextNotAllowed, "hunter2", "`Reference` or `null`"),
        ("<Owner/>", MissingChild, "Owner", "`Reference` or `null`"),
        ("<Owner><null/><Reference/><null/></Owner>", TooManyChildren, "Reference", "one child"),
        (
            "<entry><value><Map/></value><key><String/></key></entry>",
            ChildOutOfOrder,
            "key",
            "(key)?,(value)?",
        ),
        ("<null>hunter2</null>", NotEmpty, "hunter2", "empty"),
        ("<Order><Customer/><Item/><Paid/></Order>", MissingAttribute, "Order", "`number`"),
        ("<Order nmber='a'><Customer/><Item/><Paid/></Order>", UndeclaredAttribute, "nmber", "`number`?"),
        ("<Order number='a' follows='b'><Customer/><Item/><Paid/></Order>", InvalidValue, "b", "ID"),
        ("<Order number='a'><Item/><Paid/></Order>", MissingChild, "Item", "`Customer`"),
        ("<Order number='a'><Item/><Customer/><Paid/></Order>", ChildOutOfOrder, "Item", "order"),
    ] {
        let found = violations(source);
        let [only] = &found[..] else { panic!("{source}: {found:#?}") };
        assert_eq!((only.kind, &source[only.span.range()]), (kind, place), "{source}");
        assert!(only.message.contains(words) && !only.message.contains("hunter2"), "{}", only.message);
    }
}

#[test]
fn every_fault_is_reported_and_its_fix_mends_it() {
    let source = "<!DOCTYPE Map SYSTEM 's'><Rule nam='a' type='buildMap'><Sorce>x</Sorce><Owner><Null/></Owner></Rule>";
    let found = violations(source);
    assert_eq!(found.len(), 5);
    let fixed = found
        .iter()
        .rev()
        .fold(source.to_owned(), |text, it| apply_edits(&text, &it.fix.as_ref().unwrap().edits));
    assert_eq!(violations(&fixed), []);
}

#[test]
fn the_offending_value_is_handed_to_the_caller() {
    let found = violations("<Rule type='%%TYPE%%'/>").remove(0);
    assert_eq!((found.attribute.as_deref(), found.value.as_deref()), (Some("type"), Some("%%TYPE%%")));
    assert_eq!(found.legal, ["BuildMap", "Correlation"]);
}

#[test]
fn declarations_can_be_looked_up() {
    let dtd = shop();
    let element = |name| dtd.element(name).unwrap();
    assert_eq!(element("entry").model_text(), "((key)?,(value)?)");
    assert_eq!(element("Order").children(), ["Customer", "Item", "Note", "Paid", "Due", "Extra"]);
    assert_eq!(element("Map").parents(), ["Attributes", "value"]);
    assert_eq!(element("Order").attribute("rush").unwrap().default, AttributeDefault::Value("no".into()));
    assert_eq!(element("Owner").skeleton().unwrap(), "<Owner>\n  <Reference/>\n</Owner>\n");
    for element in dtd.elements() {
        assert_eq!(violations(&element.skeleton().unwrap()), []);
    }
}

#[test]
fn a_broken_dtd_never_blames_the_document() {
    for text in ["", "<html/>", "<!ELEMENT a (b", "<!ENTITY % p 'x'><!ELEMENT a EMPTY>"] {
        assert!(Dtd::parse(text).is_err(), "{text}");
    }
    for model in ["(b|c,d)".to_owned(), "(".repeat(100_000)] {
        let found =
            Dtd::parse(format!("<!ELEMENT a {model}>")).unwrap().validate(&parse("<a x='1'/>").unwrap());
        assert_eq!(found.iter().map(|violation| violation.kind).collect::<Vec<_>>(), [UnreadableDeclaration]);
    }
    assert_eq!(Dtd::parse("<!ELEMENT a (a)>").unwrap().element("a").unwrap().skeleton(), None);
}
