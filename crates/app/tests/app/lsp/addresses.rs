//! Editors spell one file's URI in many ways. Each must get its own spelling back, and count as one file.

use serde_json::json;

use super::{LIBRARY, named_rule, project, rule};
use crate::harness::{Editor, program};

/// VS Code sends a drive in lower case with its colon escaped, and a folder's name as it was typed.
#[cfg(windows)]
const SPELLINGS: [fn(String) -> String; 3] = [
    |uri| format!("file:///{}%3A{}", uri[8..9].to_lowercase(), &uri[10..]),
    |uri| format!("file:///{}{}", uri[8..9].to_lowercase(), &uri[9..]),
    |uri| uri.to_lowercase(),
];
#[cfg(not(windows))]
const SPELLINGS: [fn(String) -> String; 1] = [|uri| uri.replace('a', "%61")];

#[test]
fn unsaved_text_and_renames_reach_a_file_however_its_uri_is_spelt() {
    for spelling in SPELLINGS {
        let caller = named_rule("B", "tidy(\"b\");").replace('\n', "\r\n");
        let project = project(&[("Sub Folder/B.xml", &caller)]);
        let mut editor = Editor::start_spelling(spelling, &mut program(&project), project.path(), json!({}));
        let place = editor.show("A.xml", &rule("ti‸dy(\"a\");").replace('\n', "\r\n"));
        editor.wait_for_codes("A.xml", &[]);
        editor.show("Library.xml", &LIBRARY.replace("String text", "String text, int width"));
        editor.wait_for_codes("A.xml", &["wrong-arguments"]);
        editor.show("Library.xml", LIBRARY);
        editor.wait_for_codes("A.xml", &[]);

        let params = json!({ "textDocument": place["textDocument"], "position": place["position"], "newName": "clean" });
        let changes = editor.request("textDocument/rename", params).unwrap()["changes"].take();
        let mut others = changes.as_object().unwrap().clone();
        for open in ["A.xml", "Library.xml"] {
            assert!(others.remove(&editor.uri(open)).is_some(), "no {open} in {changes}");
        }
        let closed = url::Url::from_file_path(project.path().join("Sub Folder/B.xml")).unwrap();
        let range = json!({ "start": { "line": 2, "character": 0 }, "end": { "line": 2, "character": 4 } });
        assert_eq!(json!(others), json!({ closed: [{ "range": range, "newText": "clean" }] }));
    }
}
