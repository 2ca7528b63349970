//! A filtered search finds exactly what a plain one does.

use files::{Content, Phrase};

#[test]
fn every_part_of_a_text_is_found_at_every_offset_and_nothing_else() {
    let text = "<Rule name='Correlate by badge'><Source>return context.getObjectByName(x);</Source></Rule>";
    for padding in 0..4 {
        let content = Content::new([&" ".repeat(padding), text].concat().into_bytes());
        for start in 0..text.len() {
            for end in start..=text.len() {
                assert!(content.contains(&Phrase::new(&text[start..end])), "{}", &text[start..end]);
                assert!(!content.contains(&Phrase::new(&format!("{}?", &text[start..end]))));
            }
        }
    }
}

#[test]
fn an_empty_file_holds_nothing() {
    let content = Content::new(Vec::new());
    assert!((0..10).all(|_| !content.contains(&Phrase::new("a phrase of some length"))));
}
