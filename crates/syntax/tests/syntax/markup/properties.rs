//! Seeded random inputs. `PROPERTY_ROUNDS` raises their number, for a long run.

use fastrand::Rng;
use syntax::dtd::Dtd;
use syntax::source_map::{Builder, Mapped};
use syntax::text::decode_xml;
use syntax::xml::{Element, parse, repair, root_name};
use syntax::{Span, apply_edits};

use super::corners::corners;
use super::mutate::mutate;
use super::{DTD, RULE, shop};

fn rounds() -> impl Iterator<Item = Rng> {
    let count = std::env::var("PROPERTY_ROUNDS").map_or(2_000, |count| count.parse().unwrap());
    (0..count).map(Rng::with_seed)
}

fn mutated(text: &str, rng: &mut Rng) -> String {
    (0..rng.usize(1..4)).fold(text.to_owned(), |text, _| mutate(&text, rng))
}

fn assert_within(text: &str, span: Span) {
    assert!(text.get(span.range()).is_some(), "{span:?} in {text:?}");
}

fn assert_mapped_like_parsed(element: Element, source: &str) {
    let values = element.attributes().filter(|attribute| !attribute.name.starts_with("xmlns"));
    let values = values.map(|attribute| (attribute.mapped_value(), attribute.value.into()));
    for (mapped, parsed) in values.chain([(element.mapped_text(), element.text())]) {
        assert_eq!(mapped.text, parsed, "{source:?}");
        assert_within(source, mapped.map.to_input(Span::new(0, mapped.text.len())));
    }
}

#[test]
fn any_xml_gives_a_tree_or_an_error_within_the_text() {
    let dtd = shop();
    let unusual: Vec<_> =
        corners().into_iter().filter_map(|(bytes, _)| String::from_utf8(bytes).ok()).collect();
    for mut rng in rounds() {
        let source = mutated(if rng.bool() { RULE } else { &unusual[rng.usize(..unusual.len())] }, &mut rng);
        let findings = match parse(&source) {
            Err(error) => vec![(error.span, error.fix)],
            Ok(tree) => {
                assert_eq!(root_name(&source).element, Some(tree.root().name()), "{source:?}");
                for element in tree.root().descendants().chain([tree.root()]) {
                    assert_mapped_like_parsed(element, &source);
                }
                dtd.validate(&tree).into_iter().map(|violation| (violation.span, violation.fix)).collect()
            }
        };
        for (span, fix) in findings {
            assert_within(&source, span);
            assert!(fix.is_none_or(|fix| apply_edits(&source, &fix.edits) != source), "{source:?}");
        }
    }
}

#[track_caller]
fn assert_repairable(source: &str) {
    let Some(repaired) = repair(source) else {
        let is_declined = parse(source).is_err_and(|error| !error.kind.is_certain());
        // A comment or an instruction may hold every tag.
        let has_root = source.contains("<Rule") && !source.contains("<!--") && !source.contains("<?pi");
        return assert!(is_declined || !has_root, "{source:?}");
    };
    let Mapped { text, map } = &repaired.mapped;
    let tree = parse(text).unwrap();
    for element in tree.root().descendants().chain([tree.root()]) {
        assert_within(source, map.to_input(element.span()));
        if !repaired.is_recovered(element.name_span()) {
            assert_eq!(&source[map.to_input(element.name_span()).range()], element.name(), "{source:?}");
        }
    }
    if parse(source).is_ok() {
        assert!(text == source && repaired.is_whole(), "{source:?}");
        assert!(!repaired.is_recovered(Span::new(0, text.len())), "{source:?}");
    }
}

#[test]
fn any_xml_with_an_element_can_be_repaired() {
    let plain = RULE.replace("<!-- kept for tests -->", "");
    let unusual: Vec<_> =
        corners().into_iter().filter_map(|(bytes, _)| String::from_utf8(bytes).ok()).collect();
    for mut rng in rounds() {
        let source =
            mutated(if rng.bool() { &plain } else { &unusual[rng.usize(..unusual.len())] }, &mut rng);
        assert_repairable(&source);
        assert_repairable(&mutated(&mutated(&source, &mut rng), &mut rng));
    }
    plain.char_indices().for_each(|(end, _)| assert_repairable(&plain[..end]));
}

#[test]
fn any_dtd_gives_valid_skeletons_or_an_error_within_the_text() {
    let rule = parse(RULE).unwrap();
    for mut rng in rounds().step_by(4) {
        let text = mutated(DTD, &mut rng);
        match Dtd::parse(text.as_str()) {
            Err(error) => assert_within(&text, error.span),
            Ok(dtd) => {
                dtd.validate(&rule).iter().for_each(|violation| assert_within(RULE, violation.span));
                for skeleton in dtd.elements().filter_map(|element| element.skeleton()) {
                    assert!(parse(&skeleton).iter().all(|tree| dtd.validate(tree).is_empty()), "{text}");
                }
            }
        }
    }
}

#[test]
fn any_bytes_decode_reversibly_or_give_an_error_within_the_text() {
    let files = corners();
    for mut rng in rounds() {
        let mut bytes = files[rng.usize(..files.len())].0.clone();
        let at = rng.usize(..bytes.len());
        bytes[at] = rng.u8(..);
        match decode_xml(&bytes) {
            Ok(decoded) => assert!(decoded.encode(&decoded.text).iter().all(|encoded| *encoded == bytes)),
            Err(error) => assert_within(&error.text, error.span),
        }
    }
}

/// Copies keep the input's lower-case letters; replacements write `#`.
fn random_step(input: &str, rng: &mut Rng) -> Mapped {
    let mut builder = Builder::starting_at(0);
    while builder.position() < input.len() {
        let rest = &input[builder.position()..];
        let length = rng.usize(1..=rest.len().min(4));
        match rng.u8(..4) {
            0 => builder.gap(length),
            1 => builder.replace(length, &"#".repeat(rng.usize(..4))),
            _ => builder.copy(&rest[..length]),
        }
    }
    builder.finish()
}

#[test]
fn a_composed_map_agrees_with_its_steps() {
    let input = "abcdefghijklmnopqrstuvwxyz";
    for mut rng in rounds() {
        let first = random_step(input, &mut rng);
        let second = random_step(&first.text, &mut rng);
        let composed = second.map.compose(&first.map);
        let start = rng.usize(..=second.text.len());
        let span = Span::new(start, rng.usize(start..=second.text.len()));
        assert_within(input, composed.to_input(span));
        if !span.is_empty() {
            assert_eq!(composed.to_input(span), first.map.to_input(second.map.to_input(span)));
            let stepwise = second.map.to_input_exact(span).and_then(|span| first.map.to_input_exact(span));
            assert!(composed.to_input_exact(span).is_none_or(|exact| Some(exact) == stepwise));
        }
        if let Some(exact) =
            composed.to_input_exact(span).filter(|_| !second.text[span.range()].contains('#'))
        {
            assert_eq!(input[exact.range()], second.text[span.range()]);
        }
    }
}
