//! The names that a regular expression may have in `\p{…}`.

const CATEGORIES: &str = "C Cc Cf Cn Co Cs L L1 LC LD Ll Lm Lo Lt Lu M Mc Me Mn N Nd Nl No P Pc Pd Pe Pf Pi Po Ps \
    S Sc Sk Sm So Z Zl Zp Zs all";
const POSIX: &str = "ASCII Alnum Alpha Blank Cntrl Digit Graph Lower Print Punct Space Upper XDigit";
const OF_CHARACTER: &str = "Alphabetic Defined Digit ISOControl IdentifierIgnorable Ideographic JavaIdentifierPart \
    JavaIdentifierStart Letter LetterOrDigit LowerCase Mirrored SpaceChar TitleCase UnicodeIdentifierPart \
    UnicodeIdentifierStart UpperCase Whitespace";
/// Each release of Unicode adds properties, scripts and blocks. These three lists have only the everyday ones.
const BINARY: &str = "Alphabetic Assigned Control Digit Hex_Digit Ideographic Letter Lowercase Punctuation Titlecase \
    Uppercase White_Space WhiteSpace";
const SCRIPTS: &str = "Arabic Armenian Bengali Common Cyrillic Devanagari Georgian Greek Han Hangul Hebrew Hiragana \
    Katakana Latin Tamil Thai";
const BLOCKS: &str = "Arabic BasicLatin Basic_Latin CJKUnifiedIdeographs CJK_Unified_Ideographs \
    CombiningDiacriticalMarks Combining_Diacritical_Marks Cyrillic GeneralPunctuation Greek Hebrew Hiragana Katakana \
    Latin-1Supplement Latin_1_Supplement LatinExtended-A Thai";

/// None when it is not judged.
pub(super) fn is_property(name: &str) -> Option<bool> {
    let has = |list: &str, name: &str| list.split(' ').any(|it| it == name);
    let has_in_any_case = |list: &str, name: &str| list.split(' ').any(|it| it.eq_ignore_ascii_case(name));
    let is_plain = |name: &str| {
        has(CATEGORIES, name)
            || has(POSIX, name)
            || name.strip_prefix("java").is_some_and(|it| has(OF_CHARACTER, it))
    };
    let is_known = match (name.split_once('='), name.split_at_checked(2)) {
        (Some(("sc" | "script", script)), _) => has_in_any_case(SCRIPTS, script),
        (Some(("blk" | "block", block)), _) | (None, Some(("In", block))) => has_in_any_case(BLOCKS, block),
        (Some(("gc" | "general_category", category)), _) => is_plain(category),
        (Some(_), _) => false,
        (None, Some(("Is", rest))) => {
            is_plain(rest) || has_in_any_case(BINARY, rest) || has_in_any_case(SCRIPTS, rest)
        }
        _ if is_plain(name) => true,
        // Under the flag `U`, the case of these does not matter.
        _ if has_in_any_case(POSIX, name) || name.contains('\\') => false,
        _ => return Some(false),
    };
    is_known.then_some(true)
}
