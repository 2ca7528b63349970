//! Completion and signature help.

use serde_json::Value;

use super::{edited, editor, project, rule, texts, workflow};
use crate::harness::Editor;

/// The document after the item is taken.
#[track_caller]
fn taking(editor: &mut Editor, text: &str, label: &str) -> String {
    let items = editor.ask("completion", "A.xml", text)["items"].take();
    let item = items.as_array().unwrap().iter().find(|it| it["label"] == label);
    let item = item.unwrap_or_else(|| panic!("no {label} in {:?} for {text}", texts(&items, "label")));
    let more = item["additionalTextEdits"].as_array().into_iter().flatten();
    edited(text, &more.chain([&item["textEdit"]]).cloned().collect::<Vec<_>>())
}

#[test]
fn a_script_gets_members_inputs_methods_and_classes() {
    let project = project(&[]);
    let mut editor = editor(&project);
    for (script, label, outcome) in [
        ("identity.‸", "getEmail", "identity.getEmail\n"),
        ("identity.‸\nString name = null;", "getEmail", "identity.getEmail\nString"),
        ("if (1 &lt; 2) { log.debug(identity.getManager().getE‸", "getEmail", ".getManager().getEmail"),
        ("<![CDATA[if (1 < 2) Integer.‸]]>", "MAX_VALUE", "Integer.MAX_VALUE]]>"),
        ("new HashMap().get(1).‸", "hashCode", ".hashCode"),
        ("f(x) { if (x instanceof String) x.‸ }", "trim", "x.trim"),
        ("tidy(null).‸", "isEmpty", ".isEmpty"),
        ("\"a\".split(\",\").‸", "length", ".length"),
        ("import sailpoint.obj‸", "object", "import sailpoint.object"),
        ("import sailpoint.object.‸;", "Identity", "import sailpoint.object.Identity;"),
        ("int count = 1;\nreturn c‸", "count", "return count"),
        ("ide‸", "identity", "\nidentity\n"),
        ("‸", "tidy", "\ntidy\n"),
        ("  int a;\n  Custo‸", "Custom", "  import sailpoint.object.Custom;\n  int a;\n  Custom\n"),
        ("Custo‸", "Custom", "\nimport sailpoint.object.Custom;\nCustom\n"),
        ("import sailpoint.object.*; Custo‸", "Custom", "\nimport sailpoint.object.*; Custom\n"),
        (
            "context.getUniqueObject(sailpoint.object.Identity.class, sailpoint.object.Filter.eq(\"manager.na‸\", 1));",
            "name",
            "\"manager.name\"",
        ),
        ("identity.getAttribute(\"emp‸\");", "employeeId", "(\"employeeId\")"),
        (
            "context.getObjectByName(sailpoint.object.Rule.class, \"‸\");",
            "R&D Library",
            "\"R&amp;D Library\"",
        ),
    ] {
        let after = taking(&mut editor, &rule(script), label);
        assert!(after.contains(outcome), "{after}");
    }
    for script in ["// identity.‸", "log.debug(\"identity.‸\");"] {
        assert_eq!(
            editor.ask("completion", "A.xml", &rule(script))["items"],
            Value::Array(Vec::new()),
            "{script}"
        );
    }
    let statics = editor.ask("completion", "A.xml", &rule("Integer.‸"));
    assert!(!texts(&statics["items"], "label").contains(&"intValue"));
}

#[test]
fn markup_gets_the_dtds_and_the_deployments_names() {
    let project = project(&[("dev.target.properties", "%%HOST%%=hidden-host")]);
    let mut editor = editor(&project);
    for (body, label, outcome) in [
        ("<St‸", "Step", "<Step\n"),
        ("<Step name='A' res‸/>", "resultVariable", "'A' resultVariable/>"),
        ("<Step name='A'></‸", "Step", "</Step\n"),
        ("<Step name='A'><Transition to='‸'/></Step><Step name='B &amp; C'/>", "B & C", "to='B &amp; C'"),
        ("<Variable name='plan'/><Step><Arg name='a' value='ref:p‸'/></Step>", "plan", "'ref:plan'"),
        ("<Variable name='plan'/><Step action='script:p‸'/>", "plan", "'script:plan'"),
        ("<Step action='script:Custo‸'/>", "Custom", "'script:sailpoint.object.Custom'"),
        ("<Step action='rule:R‸ary'/>", "R&D Library", "'rule:R&amp;D Library'"),
        (
            "<Step><Form><Field type='Identity' filterString='na‸ == \"a\"'/></Form></Step>",
            "name",
            "'name == ",
        ),
        ("<Step><Form><Field type='Identity' filterString='‸'/></Form></Step>", "email", "'email'"),
        ("<Step><Arg name='a' value='x%%H‸%%'/></Step>", "%%HOST%%", "'x%%HOST%%'"),
    ] {
        let after = taking(&mut editor, &workflow(body), label);
        assert!(after.contains(outcome), "{after}");
    }
    let typed = taking(&mut editor, &rule("").replace("IdentityCreation", "Corr‸"), "Correlation");
    assert!(typed.contains("type='Correlation'"), "{typed}");
}

#[test]
fn a_template_gets_its_names_and_their_members() {
    let project = project(&[]);
    let mut editor = editor(&project);
    let signature = "<Signature><Inputs><Argument name='person' type='Identity'/></Inputs></Signature>";
    for (body, label, outcome) in [
        ("Dear $‸", "person", "Dear $person<"),
        ("#set($boss = $person.manager) ${b‸}", "boss", "${boss}"),
        ("$person.‸", "email", "$person.email<"),
        ("<![CDATA[<b>$!person.getManager().get‸</b>]]>", "getEmail", "().getEmail</b>"),
    ] {
        let text = format!(
            "<!DOCTYPE EmailTemplate PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'>\
             <EmailTemplate name='E'>{signature}<Body>{body}</Body></EmailTemplate>"
        );
        let after = taking(&mut editor, &text, label);
        assert!(after.contains(outcome), "{after}");
    }
}

#[test]
fn signature_help_shows_the_overload_and_the_argument() {
    let project = project(&[]);
    let mut editor = editor(&project);
    for (script, label, argument) in [
        ("\"a\".substring(1, ‸);", "String substring(int, int)", 1),
        ("log.debug(tidy(‸", "String tidy(String text)", 0),
        ("new HashMap(tidy(\"a,b\").length(), 0‸.5f);", "HashMap(int, float)", 1),
    ] {
        let help = editor.ask("signatureHelp", "A.xml", &rule(script));
        let active = help["activeSignature"].as_u64().unwrap_or_else(|| panic!("{script}")) as usize;
        assert_eq!(
            (texts(&help["signatures"], "label")[active], &help["activeParameter"]),
            (label, &argument.into())
        );
    }
    assert_eq!(editor.ask("signatureHelp", "A.xml", &rule("tidy(null);‸")), Value::Null);
}
