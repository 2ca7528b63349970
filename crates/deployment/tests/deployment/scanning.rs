//! Finding objects in XML as people save it.

use deployment::{Layer, SourceKind};
use syntax::text::LineIndex;

use crate::fixture::Fixture;

/// The name, line and text of each object.
fn scan(bytes: impl AsRef<[u8]>) -> Vec<(String, u32, String)> {
    let fixture = Fixture::new();
    fixture.write("export/all.xml", bytes);
    let snapshot = fixture.snapshot();
    assert_eq!(snapshot.degradations_of(SourceKind::Export), []);
    let objects = snapshot.objects().in_layer(Layer::Export);
    objects
        .map(|object| (object.name.as_deref().unwrap().to_owned(), object.line, object.text().unwrap()))
        .collect()
}

/// The same, from the real parser.
fn parse(text: &str) -> Vec<(String, u32, String)> {
    let (tree, lines) = (syntax::xml::parse(text).unwrap(), LineIndex::new(text));
    let objects = tree.root().children().map(|object| {
        let span = object.span();
        (
            object.attribute("name").unwrap().to_owned(),
            lines.position(span.start).line,
            text[span.range()].to_owned(),
        )
    });
    objects.collect()
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for line_end in ["\n", "\r\n", "\r"] {
        let body = "\n<sailpoint>\n<Rule name='Été &amp; &#233;'>\nç</Rule>\n<Rule\nname='B'/></sailpoint>"
            .replace('\n', line_end);
        let declared = |encoding| format!("<?xml version='1.0' encoding='{encoding}'?>{body}");
        let utf16 = format!("\u{feff}{}", declared("UTF-16"));
        let saved: [Vec<u8>; 6] = [
            body.clone().into(),
            format!("\u{feff}{}", declared("UTF-8")).into(),
            declared("ISO-8859-1").chars().map(|c| c as u8).collect(),
            declared("windows-1252").chars().map(|c| c as u8).collect(),
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            utf16.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        saved.into_iter().for_each(|bytes| assert_eq!(scan(bytes), parse(&body)));
    }
}

#[test]
fn a_root_object_is_found_behind_any_prolog() {
    let prolog = "<?xml version='1.0'?>\n<!-- <Rule name='No'> -->\n<!DOCTYPE Rule [ <!-- it's --> <!ENTITY e '<Rule>'> ]>\n";
    let rule = "<Rule displayName='x>y' name = \"It's\"><Source/></Rule>";
    assert_eq!(scan(format!("{prolog}{rule}")), [("It's".to_owned(), 4, rule.to_owned())]);
}

#[test]
fn only_stored_objects_are_listed() {
    let names = |text: &str| scan(text).into_iter().map(|(name, ..)| name).collect::<Vec<_>>();
    assert_eq!(names("<ImportAction name='mergeIfNull'><ObjectConfig name='A'/></ImportAction>"), ["A"]);
    let bundle = "<sailpoint><ImportAction name='execute'><Attributes name='No'/></ImportAction>
        <AuditEvent id='1'/><Workflow name='B'><Form name='Inner'/></Workflow></sailpoint>";
    assert_eq!(names(bundle), ["B"]);
}

fn random_bundle(seed: u64, objects: usize, padding: usize) -> String {
    const CONTENT: [&str; 9] = [
        "<Source><![CDATA[ </Rule>\n<Rule name='In a script'/> ]]></Source>",
        "<!-- </Rule>\n<Rule name='In a comment'> -->",
        "\n<Rule name='Nested'><Rule/></Rule >",
        "<Rule a='/>'></Rule>",
        "<RuleRef a='>'></RuleRef>",
        "<![CDATA[]]>",
        "<!---->",
        "é\r\n",
        "<Rules/>",
    ];
    let mut random = fastrand::Rng::with_seed(seed);
    let mut text = String::from("<sailpoint>");
    for number in 0..objects {
        text += &format!("\n<Rule name='R{number}'>");
        for _ in 0..random.usize(..8) {
            text += &" ".repeat(random.usize(..padding));
            text += random.choice(CONTENT).unwrap();
        }
        text += "</Rule>";
    }
    text + "</sailpoint>"
}

#[test]
fn the_scanner_agrees_with_the_parser() {
    for seed in 0..60 {
        let text = random_bundle(seed, 40, [1, 40, 5000][seed as usize % 3]);
        assert!(scan(&text) == parse(&text), "seed {seed}");
    }
}

/// Large enough to be scanned in pieces, some of which start at a false guess.
#[test]
fn a_large_file_gives_the_same_objects() {
    let text = random_bundle(1, 400, 60_000);
    assert!(text.len() > 32 << 20);
    assert!(scan(&text) == parse(&text));
}

#[test]
fn damaged_input_never_panics() {
    let whole = random_bundle(2, 6, 2).into_bytes();
    let fixture = Fixture::new();
    let mut random = fastrand::Rng::with_seed(3);
    for number in 0..400 {
        let mut bytes = whole[..random.usize(..whole.len())].to_vec();
        for _ in 0..random.usize(..4) {
            bytes.insert(random.usize(..=bytes.len()), random.choice(*b"<>/!?'\"[\0\xff").unwrap());
        }
        fixture.write(&format!("export/{number}.xml"), bytes);
    }
    fixture.write("export/deep.xml", format!("<sailpoint>{}", "<Rule name='x'>".repeat(50_000)));
    let snapshot = fixture.snapshot();
    assert!(snapshot.objects().in_layer(Layer::Export).all(|object| object.text().is_ok()));
    assert_eq!(snapshot.degradations_of(SourceKind::Export).len(), 10);
}
