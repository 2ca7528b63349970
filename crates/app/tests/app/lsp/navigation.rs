//! Hovers, definitions, references, outlines and colours.

use std::fs;

use serde_json::{Value, json};
use url::Url;

use super::{editor, named_rule, project, rule, texts, workflow};
use crate::harness::{CURSOR, assert_has};

const TOKENS: [(&str, &str); 2] =
    [("dev.target.properties", "# dev\n%%HOST%%=hidden-host"), ("prod.target.properties", "")];

/// Each location's file name, and the text at it.
fn shown(locations: &Value, open: &str) -> Vec<String> {
    let show = |location: &Value| {
        let path = Url::parse(location["uri"].as_str().unwrap()).unwrap().to_file_path().unwrap();
        let text = fs::read_to_string(&path).unwrap_or_else(|_| open.replace(CURSOR, ""));
        let number = |end: &str, key: &str| location["range"][end][key].as_u64().unwrap() as usize;
        let line = text.lines().nth(number("start", "line")).unwrap();
        format!(
            "{} {}",
            path.file_name().unwrap().display(),
            &line[number("start", "character")..number("end", "character")]
        )
    };
    locations.as_array().unwrap().iter().map(show).collect()
}

#[test]
fn a_hover_tells_what_a_name_is_and_never_a_tokens_value() {
    let project = project(&[TOKENS[0], TOKENS[1], ("iiq-notes/classes/Identity.md", "Lock it first.")]);
    let mut editor = editor(&project);
    for (text, parts) in [
        (
            rule("identity.getEm‸ail();"),
            &["String getEmail()", "sailpoint.object.Identity", "Lock it first."][..],
        ),
        (rule("iden‸tity.getEmail();"), &["Identity identity", "Passed to an IdentityCreation rule"]),
        (
            rule("List&lt;String> all = new ArrayList(); all.get(0).tr‸im();"),
            &["Probably from `java.lang.String`"],
        ),
        (rule("ti‸dy(null);"), &["String tidy(String text)", "R&D Library"]),
        (rule("identity.getAttribute(\"employee‸Id\");"), &["ObjectConfig.xml:", "of the export"]),
        (rule("identity.getAttribute(\"%%HO‸ST%%\");"), &["a value for `dev`", "no value for `prod`"]),
        (rule("").replace("type='Identity", "type='Ident‸ity"), &["Inputs: ", "`identity`"]),
        (workflow("<St‸ep/>"), &["`resultVariable`"]),
    ] {
        let hover = editor.ask("hover", "A.xml", &text).to_string();
        assert_has(&hover, parts);
        assert!(!hover.contains("hidden-host"), "{hover}");
    }
}

#[test]
fn a_definition_may_lie_in_any_source() {
    let project = project(&TOKENS);
    let mut editor = editor(&project);
    for (text, place) in [
        (rule("int a = 1; { int b = a‸; }"), "A.xml a"),
        (rule("ti‸dy(prefix);"), "Library.xml tidy"),
        (rule("tidy(pre‸fix);"), "Library.xml prefix"),
        (rule("").replace("D Library", "D ‸Library"), "Library.xml R&amp;D Library"),
        (rule("identity.getAttribute(\"employee‸Id\");"), "ObjectConfig.xml employeeId"),
        (rule("return \"%%HO‸ST%%\";"), "dev.target.properties %%HOST%%"),
        (workflow("<Step action='rule:Workflow ‸Library'/>"), "workflowRules.xml Workflow Library"),
        (workflow("<Step name='A'><Transition to='‸B'/></Step><Step name='B'/>"), "A.xml B"),
        (workflow("<Variable name='plan'/><Step action='script:pl‸an'/>"), "A.xml plan"),
    ] {
        assert_eq!(shown(&editor.ask("definition", "A.xml", &text), &text), [place]);
    }
}

#[test]
fn references_go_by_meaning_across_files() {
    let other =
        named_rule("Other", "").replace(super::LOADS_LIBRARY, "").replace("\n\n", "tidy() {} tidy();");
    let project = project(&[("B.xml", &named_rule("B", "tidy(\"tidy\"); // tidy")), ("Other.xml", &other)]);
    let mut editor = editor(&project);
    let text = rule("ti‸dy(null);");
    let mut place = editor.show("A.xml", &text);
    place["context"] = json!({ "includeDeclaration": true });
    let found = editor.request("textDocument/references", place).unwrap();
    assert_eq!(shown(&found, &text), ["A.xml tidy", "B.xml tidy", "Library.xml tidy"]);
}

#[test]
fn the_outline_nests_and_the_workspace_is_searched() {
    let project = project(&[]);
    let mut editor = editor(&project);
    let text =
        workflow("<Variable name='v'/><Step name='Tidy up'><Script><Source>f() {}</Source></Script></Step>");
    let outline = editor.ask("documentSymbol", "A.xml", &text);
    assert_eq!(texts(&outline, "name"), ["Flow"]);
    assert_eq!(texts(&outline[0]["children"], "name"), ["v", "Tidy up"]);
    assert_eq!(texts(&outline[0]["children"][1]["children"], "name"), ["f"]);
    let found = editor.request("workspace/symbol", json!({ "query": "tid" })).unwrap();
    assert_eq!(texts(&found, "name"), ["tidy", "Tidy up"]);
}

#[test]
fn only_scripts_are_coloured() {
    let project = project(&[]);
    let mut editor = editor(&project);
    let text = rule("/* if\n */ if (1 &lt; 2) { String s = tidy(identity.getName() + \"new\"); }");
    let data = editor.ask("semanticTokens/full", "A.xml", &text)["data"].take();
    let (data, lines): (Vec<usize>, Vec<_>) = (serde_json::from_value(data).unwrap(), text.lines().collect());
    let (mut line, mut column, mut coloured) = (0, 0, Vec::new());
    for token in data.chunks(5) {
        (line, column) = (line + token[0], token[1] + if token[0] == 0 { column } else { 0 });
        let kind =
            editor.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"][token[3]].as_str().unwrap();
        coloured.push(format!("{}:{kind}", &lines[line][column..column + token[2]]));
    }
    assert_eq!(
        coloured.join("|"),
        "/* if:comment| */:comment|if:keyword|1:number|2:number|String:class|s:variable|tidy:function|\
         identity:parameter|getName:method|\"new\":string"
    );
}
