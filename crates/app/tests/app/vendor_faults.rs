//! No tool confirms a copy of a vendor's object that has a fault, and none refutes it.

use std::fs;

use serde_json::json;

use crate::harness::{Session, demo, folder, program};

const DOCTYPE: &str = "<!DOCTYPE sailpoint PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'>";

#[test]
fn a_vendors_fault_leaves_a_tools_verdict_unverifiable() {
    let cases = [
        (
            "iiq_workflow_graph",
            "workflow_xml",
            "<Workflow name='W'><Step name='A'><Transition to='B'/></Step></Workflow>",
        ),
        ("iiq_verify_xml", "xml", "<Rule name='Markup' langauge='beanshell'/>"),
        ("iiq_verify_artifact", "artifact_xml", "<Rule name='Syntax'><Source>return 1 +;</Source></Rule>"),
    ];
    let bundle = |objects: &str| format!("{DOCTYPE}<sailpoint>{objects}</sailpoint>");
    let install = folder(&[
        ("WEB-INF/config/init.xml", &bundle(&cases.map(|(.., object)| object).concat())),
        ("sailpoint.dtd", &fs::read_to_string(demo().join("install/sailpoint.dtd")).unwrap()),
    ]);
    let mut session = Session::start(program(&install).args(["serve", "--iiq", "."]));
    for (tool, argument, object) in cases {
        let mut verdict =
            |object: &str| session.json(tool, json!({ argument: bundle(object) }))["verdict"].clone();
        assert_eq!(verdict(object), "unverifiable", "{tool}");
        assert_eq!(verdict(&object.replacen("name='", "name='Our ", 1)), "refuted", "{tool}");
    }
}
