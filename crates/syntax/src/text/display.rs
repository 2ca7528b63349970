//! The characters that do something to the text around them when they are shown.

/// A control character, which a terminal may obey, or a mark that reorders text as if written right to left.
pub fn steers_display(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
