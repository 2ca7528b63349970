//! An upgrade's impacts, as the command and the tool both show them.

use serde_json::{Value, json};
use views::upgrade::{Gap, Impacts};

pub(crate) fn json(found: &Impacts) -> Value {
    json!({ "summary": found.summary, "gaps": gaps(found), "unparsed": found.unparsed, "impacts": found.impacts })
}

pub(crate) fn gaps(found: &Impacts) -> Vec<String> {
    let version = &found.summary.to;
    let sentence = |gap: &Gap| match gap {
        Gap::Dtd => {
            format!("{version} has no DTD, so XML was not compared: run `iiq-ground dtd` on that install")
        }
        Gap::Unread { path, why } => format!("{path} was not fully compared: {why}"),
        Gap::Classpath(why) => {
            format!("the classpath of {version} is not complete ({why}), so a removal cannot be proved")
        }
    };
    found.gaps.iter().map(sentence).collect()
}
