"""Some calls of every tool, as an assistant at work in `project-large` would make them."""

from pathlib import Path
from typing import Any
from xml.etree import ElementTree

Arguments = dict[str, Any]


def of_middling_length(folder: Path, root: str) -> list[str]:
    texts = (path.read_text() for path in sorted(folder.glob("*.xml")))
    return [text for text in texts if 170 <= text.count("\n") <= 230 and text.count(f"<{root} ") == 1]


def each(argument: str, values: list[Any]) -> list[Arguments]:
    return [{argument: value} for value in values]


def calls_in(project: Path) -> dict[str, list[Arguments]]:
    rules = of_middling_length(project / "config/Rule", "Rule")
    workflows = of_middling_length(project / "config/Workflow", "Workflow")
    trees = [ElementTree.fromstring(rule) for rule in rules]
    scripts = each("source", [tree.findtext(".//Source") for tree in trees])
    rule_names = [rule.get("name") for tree in trees for rule in tree.iter("Rule")]
    classes = [f"sailpoint.{name}" for name in ("object.Identity", "object.Link", "api.SailPointContext")]
    classes += ["sailpoint.tools.Util", "java.util.Map"]
    one_file = min((project / "config/Rule").glob("*.xml")).relative_to(project).as_posix()
    return {
        "iiq_verify_rule_artifact": each("rule_xml", rules),
        "iiq_verify_artifact": each("artifact_xml", workflows),
        "iiq_verify_rule": each("rule_xml", rules),
        "iiq_verify_xml": each("xml", workflows),
        "iiq_verify_references": each("artifact_xml", workflows),
        "iiq_verify_beanshell": scripts,
        "iiq_analyze_beanshell": scripts,
        "iiq_verify_beanshell_scope": scripts,
        "iiq_verify_beanshell_members": scripts,
        "iiq_best_practices": scripts,
        "iiq_security_review": scripts,
        "iiq_performance_review": scripts,
        "iiq_workflow_graph": each("workflow_xml", workflows),
        "iiq_check_project": [{}],
        "iiq_find_usages": each("name", [*rule_names[:3], classes[0], "Util#otoa"]),
        "iiq_upgrade_impact": [{}],
        "iiq_grounding_status": [{}],
        "iiq_rule_catalog": [{"keyword": "file"}, {}, {"keyword": "certification"}],
        "iiq_rule_signature": [{"rule_type": "BuildMap"}],
        "iiq_class_lookup": each("class_fqn", classes),
        "iiq_method_signature": [{"class_fqn": classes[2], "method_name": "search"}],
        "iiq_verify_class_references": [{"class_refs": [*classes, "sailpoint.object.Imaginary"]}],
        "iiq_search_api": each("keyword", ["WebService", "Identity", "Provisoning", "get", "plan"]),
        "iiq_implementations_of": each("interface_fqn", ["java.util.Map", "java.io.Serializable"]),
        "iiq_xml_schema_for": [{"artifact_type": "Rule"}],
        "iiq_xml_element_attrs": [{"element_name": "Step"}],
        "get_iiq_deployment": [{"kind": "attributes", "name": "Identity"}, {}, {"kind": "applications"}],
        "get_iiq_schema": [{"table": "spt_link"}, {}, {"table": "spt_identity"}],
        "get_iiq_api": [{"name": "Identity"}, {}, {"name": "sailpoint.object"}, {"name": "Util#otoa"}],
        "get_iiq_examples": [{"key": "Correlation"}, {}, {"key": "workflow"}],
        "get_iiq_dtd": [{"element": "Workflow"}, {}, {"element": "Rule"}],
        "get_iiq_patterns": [{}, {"topic": "logging"}],
        "iiq_verify_sql": [{"sql": "select id from spt_link where native_identity = ?"}],
        "search_iiq": each("query", ["getObjectByName", "ProvisioningPlan plan", "zqxjkv"]),
        "fetch_iiq_file": [{"project": project.name, "path": one_file}],
    }
