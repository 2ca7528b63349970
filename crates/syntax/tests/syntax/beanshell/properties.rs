//! What holds of any text at all, tried on seeded splices of the known scripts.

use fastrand::Rng;
use syntax::Span;
use syntax::bsh::{Node, Options, Script, parse_with};

fn splice(rng: &mut Rng, into: &str, from: &str) -> String {
    let mut cut = |text: &str| text.floor_char_boundary(rng.usize(..=text.len()));
    let (at, start) = (cut(into), cut(from));
    let end = from.floor_char_boundary(start + rng.usize(..12));
    let resume = into.floor_char_boundary(at + rng.usize(..4));
    format!("{}{}{}", &into[..at], &from[start..end], &into[resume..])
}

fn assert_sound(source: &str, script: &Script) {
    let assert_span = |span: Span| assert!(source.get(span.range()).is_some(), "{span:?} in {source:?}");
    script.comments.iter().chain(&script.holes).copied().for_each(assert_span);
    assert!(script.complete || !script.errors.is_empty(), "{source:?}");
    for error in &script.errors {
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
        assert_sound(&source, &parse_with(&source, Options { token_holes: rng.bool() }));
    }
}
