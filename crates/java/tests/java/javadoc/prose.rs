use super::{LAYOUTS, docs, method};

fn pairs(entries: &[(&str, &str)]) -> Vec<(String, String)> {
    entries.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect()
}

#[test]
fn converts_the_comment_on_a_class() {
    for layout in LAYOUTS {
        let docs = docs(layout, "shapes.Box");
        let prose = docs.overview();
        assert_eq!(prose.summary(), "Holds *one* value.", "{layout}");
        let description = prose.description();
        assert!(
            description.starts_with("Holds *one* value. See `Box.Kind` and `a < b` at the café.\n\n```\n"),
            "{description}"
        );
        assert!(description.ends_with("Box box = new Box();\n```"), "{layout}: {description:?}");
        assert_eq!(prose.deprecation(), None);
        assert_eq!(prose.parameters(), []);
    }
}

#[test]
fn converts_the_tags_of_a_method() {
    for layout in LAYOUTS {
        let docs = docs(layout, "shapes.Box");
        let (_, prose) = docs.method(method(docs.class(), "find", 2)).unwrap();
        assert_eq!(prose.description(), "Finds an entry. It may be **absent**.", "{layout}");
        assert_eq!(
            prose.parameters(),
            pairs(&[("type", "the class of the entry"), ("names", "names to try")])
        );
        assert_eq!(prose.returns().unwrap(), "the entry, or `null`", "{layout}");
        assert_eq!(prose.throws(), pairs(&[("IOException", "when reading fails")]), "{layout}");
    }
}

#[test]
fn keeps_a_deprecation_note_apart_from_the_description() {
    for layout in LAYOUTS {
        let boxed = docs(layout, "shapes.Box");
        let (_, find) = boxed.method(method(boxed.class(), "find", 0)).unwrap();
        assert_eq!(find.deprecation().unwrap(), "Use `find(Class, String...)`.", "{layout}");
        assert_eq!(find.description(), "Finds nothing.", "{layout}");

        let crushed = docs(layout, "shapes.Crushed");
        assert_eq!(crushed.overview().deprecation().unwrap(), "Boxes are `sturdy` now.", "{layout}");
        assert_eq!(crushed.overview().description(), "Extends a public class that has no page.", "{layout}");
        let (_, cause) = crushed.method(method(crushed.class(), "cause", 1)).unwrap();
        assert_eq!((cause.deprecation(), cause.description().as_str()), (None, "Is not deprecated itself."));
    }
}

#[test]
fn a_comment_ends_with_its_member() {
    for layout in LAYOUTS {
        let kind = docs(layout, "shapes.Box$Kind");
        let sealed = kind.field("Sealed").unwrap();
        assert_eq!(
            (sealed.deprecation().unwrap().as_str(), sealed.description().as_str()),
            ("Never made.", "")
        );
        assert_eq!(kind.field("Open").unwrap().description(), "Has no lid.", "{layout}");
        assert_eq!(kind.field("USUAL").unwrap().summary(), "", "{layout}");
        assert!(kind.field("Missing").is_none());
    }
}

#[test]
fn an_inherited_comment_loses_its_label() {
    for layout in LAYOUTS {
        let docs = docs(layout, "shapes.Box");
        let (_, next) = docs.method(method(docs.class(), "next", 0)).unwrap();
        assert_eq!(next.description(), "Gives the next value.", "{layout}");
    }
}

#[test]
fn a_summary_does_not_stop_at_an_abbreviation() {
    assert_eq!(docs("jdk11", "shapes.Box").field("value").unwrap().summary(), "The value, e.g. a weight.");
}

#[test]
fn markup_in_a_comment_is_not_taken_for_the_doclets() {
    for layout in LAYOUTS {
        let docs = docs(layout, "shapes.Box");
        let (_, untidy) = docs.method(method(docs.class(), "untidy", 2)).unwrap();
        assert_eq!(untidy.returns().unwrap(), "the truth", "{layout}");
        assert!(untidy.description().contains("Never closed."), "{layout}");
    }
}
