//! Filter strings, HQL and lists of properties.

use fastrand::Rng;
use syntax::query::filter::{self, ErrorKind};
use syntax::query::{MAX_BYTES, MAX_DEPTH, Term, hql, listed};
use syntax::source_map::Mapped;
use syntax::{Span, apply_edits};

const FILTERS: [(&str, &str); 12] = [
    (r#"inactive == false && (type i== "a \" b" || !(score <= -3.5))"#, "inactive type score"),
    (r#"manager.name.startsWithIgnoreCase("A") || email.isNull()"#, "manager.name email"),
    (r#"type.in({"a", "b"}) && tags.containsAll({})"#, "type tags"),
    (r#"Cost Centre != "7" && "Job-Title".contains("x")"#, "Cost Centre Job-Title"),
    ("created > DATE$1700000000000 && type == Rule.Type.BuildMap", "created type"),
    ("email == name", "email =name"),
    ("id.join(Link.identity.id)", "id Link.identity.id"),
    (r#"links.collectionCondition("application.name == \"HR\"")"#, "links>[application.name]"),
    (
        r#"id.subquery(sailpoint.object.Link, "identity.id", "uuid.notNull()")"#,
        "id sailpoint.object.Link:[identity.id uuid]",
    ),
    (r#"x.subquery("name", sailpoint.object.Bundle, "name", null)"#, "name sailpoint.object.Bundle:[name]"),
    ("not allowed == true && is contractor == true", "not allowed is contractor"),
    ("  ", ""),
];

const SQL: [(&str, &str); 7] = [
    ("a = 'x' AND b <> 2 or c = 'say \"hi\"'", r#"a == "x" && b != 2 || c == "say \"hi\"""#),
    ("a IS NULL & b is not null", "a.isNull() && b.notNull()"),
    (
        "a like 'x%' | b LIKE '%x' | c like \"%x%\" | d like 'x'",
        r#"a.startsWith("x") || b.endsWith("x") || c.contains("x") || d == "x""#,
    ),
    ("a in ('x', 2)", r#"a.in({"x", 2})"#),
    ("a not in ('x') and b not like '%'", r#"!(a.in({"x"})) && !(b.endsWith(""))"#),
    ("NOT a is null", "!(a.isNull())"),
    ("not (a = 1)", "!(a == 1)"),
];

const STATEMENTS: [(&str, &str, &str); 7] = [
    (
        "select i.name, count(l.id) as n from Identity i left join i.links as l where l.uuid = :u order by n",
        "Identity:[name links>[id uuid]]",
        "",
    ),
    (
        "from sailpoint.object.Bundle b, Profile p where p.bundle = b and b.name like 'from X'",
        "sailpoint.object.Bundle:[name] Profile:[bundle]",
        "",
    ),
    (
        "select type, count(*) total from Application group by type order by total",
        "Application:[]",
        "Application:[type type]",
    ),
    (
        "from Link l where exists (from Link l where extract(year from l.created) = 1) %MORE",
        "Link:[created] Link:[]",
        "",
    ),
    ("select (select x.a from A x), (select x.b from B x) from C", "A:[] B:[] C:[]", ""),
    (
        "update Identity set inactive = true where type = sailpoint.object.Kind.A",
        "Identity:[]",
        "Identity:[inactive type]",
    ),
    ("delete from Link l where l.id in (:ids)", "Link:[id]", ""),
];

fn shown(terms: &[Term]) -> String {
    let show = |term: &Term| match term {
        Term::Path(path) => path.text.clone(),
        Term::Operand(word) => format!("={}", word.text),
        Term::Through(path, terms) => format!("{}>[{}]", path.text, shown(terms)),
        Term::Of(class, terms) => format!("{}:[{}]", class.text, shown(terms)),
    };
    terms.iter().map(show).collect::<Vec<_>>().join(" ")
}

fn place(text: &Mapped) -> Span {
    text.map.to_input(Span::new(0, text.text.len()))
}

#[test]
fn filters_give_their_properties_and_where_each_stands() {
    for (text, expected) in FILTERS {
        let parsed = filter::parse(text);
        assert_eq!(
            (shown(&parsed.terms).as_str(), parsed.errors, parsed.rewrite),
            (expected, vec![], vec![])
        );
        assert!(!parsed.has_holes, "{text}");
        parsed.terms.iter().flat_map(Term::texts).for_each(|it| assert_eq!(text[place(it).range()], it.text));
    }
}

#[test]
fn sql_is_rewritten() {
    for (sql, expected) in SQL {
        let parsed = filter::parse(sql);
        assert_eq!((apply_edits(sql, &parsed.rewrite).as_str(), parsed.errors), (expected, vec![]));
    }
}

#[test]
fn an_error_is_placed_and_reading_goes_on() {
    for (text, kind, at, terms) in [
        ("(a == 1 && b == 2", ErrorKind::UnclosedBracket, "(", "a b"),
        ("a.in({1, 2) && b == 2", ErrorKind::UnclosedBracket, "{", "b"),
        ("a == \"x", ErrorKind::UnclosedString, "\"", "a"),
        ("a == 1 &&", ErrorKind::MissingOperand, "&&", "a"),
        ("a ==", ErrorKind::MissingOperand, "==", "a"),
        ("a == && b == 1", ErrorKind::ExpectedValue, "&&", "a b"),
        ("a == 1) || b == 1", ErrorKind::ExpectedConnective, ")", "a b"),
        ("a && b == 1", ErrorKind::ExpectedOperator, "a", "b"),
        ("== 1 || b == 1", ErrorKind::ExpectedProperty, "==", "b"),
        ("a.equals(1 && 2) || b == 1", ErrorKind::UnknownMethod, "equals", "a b"),
        ("a.in(1) || b == 1", ErrorKind::WrongArguments, "in", "b"),
        ("a like 'x%y'", ErrorKind::Sql, "'x%y'", "a"),
        (r#"a.collectionCondition("b == \"x\" && c = 1")"#, ErrorKind::Sql, "=", "a>[b c]"),
    ] {
        let parsed = filter::parse(text);
        let first = parsed.errors[0];
        assert_eq!((first.kind, &text[first.span.range()], shown(&parsed.terms).as_str()), (kind, at, terms));
    }
}

#[test]
fn a_hole_counts_only_outside_strings() {
    for (text, has_holes) in
        [("%%MORE%%", true), ("a == $(b)", true), ("#if(x)", true), ("a == \"$b #c\"", false)]
    {
        assert_eq!(filter::parse(text).has_holes, has_holes, "{text}");
    }
}

#[test]
fn hql_gives_its_entities_and_paths() {
    for (text, terms, unqualified) in STATEMENTS {
        let parsed = hql::parse([&Mapped::verbatim(text, 0)]);
        assert_eq!(
            (shown(&parsed.terms).as_str(), shown(&parsed.unqualified).as_str()),
            (terms, unqualified)
        );
        assert_eq!(parsed.unread, None, "{text}");
    }
}

#[test]
fn a_list_gives_its_paths() {
    let text = "id, count(*),max( a.b ) desc , count(distinct c), f(d, e),";
    let items = listed(&Mapped::verbatim(text, 0));
    assert_eq!(
        items.iter().map(|it| &text[place(it).range()]).collect::<Vec<_>>(),
        ["id", "a.b", "c", "f(d, e)"]
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    let first_error = |text: &str| filter::parse(text).errors.first().map(|it| it.kind);
    let nested = |depth| format!("{}a == 1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(first_error(&nested(MAX_DEPTH)), None);
    assert_eq!(first_error(&nested(MAX_DEPTH + 1)), Some(ErrorKind::TooDeep));
    assert_eq!(first_error(&"!".repeat(MAX_BYTES)), Some(ErrorKind::TooDeep));
    assert_eq!(first_error(&"a".repeat(MAX_BYTES + 1)), Some(ErrorKind::TooLong));
    let joins: String = (0..1000).map(|it| format!(" join a{it}.b a{}", it + 1)).collect();
    for text in [format!("from A a0{joins}"), "a".repeat(MAX_BYTES + 1), "from A where (".into()] {
        assert!(hql::parse([&Mapped::verbatim(&text, 0)]).unread.is_some());
    }
}

#[test]
fn any_splice_gives_sound_spans_and_a_rewrite_that_is_a_filter() {
    let seeds: Vec<&str> = FILTERS
        .iter()
        .chain(&SQL)
        .map(|it| it.0)
        .chain(STATEMENTS.map(|it| it.0))
        .chain(["é\\'%😀"])
        .collect();
    let mut rng = Rng::with_seed(14);
    for _ in 0..20_000 {
        let mut text = seeds[rng.usize(..seeds.len())].to_owned();
        for _ in 0..rng.usize(1..4) {
            let from = seeds[rng.usize(..seeds.len())];
            let mut cut = |text: &str, most| {
                let start = text.floor_char_boundary(rng.usize(..=text.len()));
                start..text.floor_char_boundary(start + rng.usize(..most))
            };
            text.replace_range(cut(&text, 4), &from[cut(from, 12)]);
        }
        let whole = Mapped::verbatim(&text, 0);
        let (parsed, statement, items) = (filter::parse(&text), hql::parse([&whole]), listed(&whole));
        let terms = parsed.terms.iter().chain(&statement.terms).chain(&statement.unqualified);
        let names = terms.flat_map(Term::texts).chain(&items).map(place);
        let edits = parsed.rewrite.iter().map(|it| it.span);
        for span in names.chain(parsed.errors.iter().map(|it| it.span)).chain(edits.clone()) {
            assert!(text.get(span.range()).is_some(), "{span:?} in {text:?}");
        }
        assert!(edits.flat_map(|it| [it.start, it.end]).is_sorted(), "{text:?}");
        if parsed.errors.is_empty() && !text.contains('\\') {
            let again = filter::parse(&apply_edits(&text, &parsed.rewrite));
            assert!(again.errors.iter().all(|it| !it.kind.is_certain()), "{text:?}");
        }
    }
}
