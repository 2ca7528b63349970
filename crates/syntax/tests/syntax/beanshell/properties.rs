//! What holds of any text at all, tried on seeded splices of the known scripts.

use fastrand::Rng;
use syntax::Span;
use syntax::bsh::{ErrorKind, Node, Options, Script, parse, parse_with};

use crate::splice::splice;

const FIXTURE: &str = include_str!("fixture.bsh");

fn assert_sound(source: &str, script: &Script) {
    let assert_span = |span: Span| assert!(source.get(span.range()).is_some(), "{span:?} in {source:?}");
    script.comments.iter().chain(&script.holes).copied().for_each(assert_span);
    assert!(script.complete || !script.errors.is_empty(), "{source:?}");
    assert!(script.skipped_names.is_sorted_by(|a, b| a < b), "{source:?}");
    let is_marked = script.is_recovered(Span::new(0, source.len())) || !script.skipped_names.is_empty();
    assert!(!is_marked || !script.errors.is_empty(), "{source:?}");
    for error in &script.errors {
        assert!(script.is_recovered(error.span), "{error:?} in {source:?}");
        assert_span(error.span);
        let edits = error.fix.iter().flat_map(|fix| &fix.edits);
        edits.clone().for_each(|edit| assert_span(edit.span));
        assert!(
            edits.flat_map(|edit| [edit.span.start, edit.span.end]).is_sorted(),
            "{error:?} in {source:?}"
        );
    }

    let nodes: Vec<Node> = script.body.iter().flat_map(|&id| script.descendants(id)).collect();
    assert_eq!(nodes.len(), script.exprs.len() + script.stmts.len(), "stray nodes in {source:?}");
    for node in nodes {
        let span = script.span(node);
        assert_span(span);
        let Some(parent) = script.parent(node) else { continue };
        assert!(script.span(parent).contains(span), "{node:?} in {source:?}");
        match (node, parent) {
            (Node::Expr(child), Node::Expr(parent)) => assert!(child < parent),
            (Node::Stmt(child), Node::Stmt(parent)) => assert!(child < parent),
            _ => {}
        }
    }
}

#[test]
fn any_text_gives_a_sound_script() {
    let (valid, invalid): (Vec<_>, Vec<_>) =
        super::judged_scripts().into_iter().partition(|(_, parses)| *parses);
    let mut rng = Rng::with_seed(218);
    for _ in 0..40_000 {
        let mut pick = || {
            let scripts = if rng.bool() { &valid } else { &invalid };
            &scripts[rng.usize(..scripts.len())].0
        };
        let [first, second, third] = [pick(), pick(), pick()];
        let mut source = splice(&mut rng, first, second);
        match rng.u8(..3) {
            0 => source = splice(&mut rng, &source, third),
            1 => source.truncate(source.floor_char_boundary(rng.usize(..=source.len()))),
            _ => {}
        }
        assert_sound(
            &source,
            &parse_with(&source, Options { token_holes: rng.bool(), stop_at_return: false }),
        );
    }
}

#[test]
fn every_prefix_keeps_all_that_was_typed() {
    let whole = parse(FIXTURE);
    assert_eq!(whole.errors, []);
    for end in 0..FIXTURE.len() {
        let (source, script) = (&FIXTURE[..end], parse(&FIXTURE[..end]));
        assert_sound(source, &script);
        assert!(script.complete, "{source}");
        for finished in whole.stmts.iter().filter(|stmt| stmt.span.end as usize <= end) {
            assert!(script.stmts.iter().any(|stmt| stmt.span.start == finished.span.start), "{source}");
        }
    }
    for (source, _) in super::judged_scripts() {
        for (end, _) in source.char_indices().take(200) {
            assert_sound(&source[..end], &parse(&source[..end]));
        }
    }
}

#[test]
fn a_slip_in_one_statement_spares_the_others() {
    const SCRAPS: [&str; 20] = [
        "", "", "", "(", ")", "{", "}", "[", ";", ",", ".", "=", "\"", "'", "#", "<", "if", "else", "new",
        "x y",
    ];
    let whole = parse(FIXTURE);
    let tokens: Vec<_> = FIXTURE.match_indices(|c: char| c.is_ascii_punctuation()).collect();
    let (mut rng, mut broken, mut spared) = (Rng::with_seed(218), 0, 0);
    for _ in 0..4_000 {
        let (at, token) = tokens[rng.usize(..tokens.len())];
        let resume = if rng.bool() { at } else { at + token.len() };
        let source =
            format!("{} {} {}", &FIXTURE[..at], SCRAPS[rng.usize(..SCRAPS.len())], &FIXTURE[resume..]);
        let script = parse(&source);
        assert_sound(&source, &script);
        if script.errors.is_empty() {
            continue;
        }
        let unexpected = script.errors.iter().filter(|error| error.kind == ErrorKind::Unexpected);
        assert!(unexpected.count() <= 1, "a cascade: {:?} in {source}", script.errors);
        let mut others =
            whole.body.iter().map(|&id| whole[id].span.range()).filter(|span| !span.contains(&at));
        let is_kept = |text| script.stmts.iter().any(|stmt| &source[stmt.span.range()] == text);
        broken += 1;
        spared += usize::from(others.all(|span| is_kept(&FIXTURE[span])));
    }
    assert!(spared * 100 >= broken * 97, "{spared} of {broken}");
}
