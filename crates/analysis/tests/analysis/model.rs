//! The typed model applies the export and the project in import order.

use std::fs;

use analysis::Analyzer;
use deployment::model::{Application, Custom, ObjectConfig};
use deployment::{Layer, Sources};
use tempfile::TempDir;

/// Files under `export/` are the export, and those under `project/` the project.
fn analyzer_on(files: &[(&str, &str)]) -> (TempDir, Analyzer) {
    let root = tempfile::tempdir().unwrap();
    let [project, export] = ["project", "export"].map(|name| root.path().join(name));
    [&project, &export].into_iter().for_each(|folder| fs::create_dir(folder).unwrap());
    for (path, text) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("<sailpoint>{text}</sailpoint>")).unwrap();
    }
    (root, Analyzer::new(Sources { project: vec![project], export: vec![export], ..Sources::default() }))
}

const EXPORTED: &str = "<ObjectConfig name='Identity'><ObjectAttribute name='site'/>\
    <ObjectAttribute name='grade' extendedNumber='1'/></ObjectConfig>";
const FRAGMENT: &str = "<ImportAction name='merge'><ObjectConfig name='Identity'>\
    <ObjectAttribute name='site' namedColumn='true'/><ObjectAttribute name='desk'/></ObjectConfig></ImportAction>";

#[test]
fn a_fragment_is_merged_into_the_exported_object() {
    let (_root, analyzer) = analyzer_on(&[("export/a.xml", EXPORTED), ("project/a.xml", FRAGMENT)]);
    let config = analyzer.deployment(None).get::<ObjectConfig>("Identity").unwrap();
    let attributes = config
        .attributes
        .iter()
        .map(|it| (&*it.name, it.column.as_deref(), config.origins[it.origin].layer()));
    assert_eq!(
        attributes.collect::<Vec<_>>(),
        [
            ("site", Some("site"), Layer::Project),
            ("grade", Some("extended1"), Layer::Export),
            ("desk", None, Layer::Project)
        ]
    );
    assert!(config.is_complete());
}

#[test]
fn a_whole_object_replaces_the_exported_one_and_a_fragment_alone_is_incomplete() {
    let whole = "<ObjectConfig name='Identity'><ObjectAttribute name='desk'/></ObjectConfig>";
    let (_root, analyzer) = analyzer_on(&[("export/a.xml", EXPORTED), ("project/a.xml", whole)]);
    assert_eq!(analyzer.deployment(None).get::<ObjectConfig>("Identity").unwrap().attributes.len(), 1);

    for files in
        [&[("project/a.xml", FRAGMENT)][..], &[("project/a.xml", whole), ("project/b.xml", EXPORTED)]]
    {
        let (_root, analyzer) = analyzer_on(files);
        let config = analyzer.deployment(None).get::<ObjectConfig>("Identity").unwrap();
        assert!(config.is_customised() && !config.is_complete());
    }
}

#[test]
fn keys_are_kept_and_values_are_not() {
    let map = "<Attributes><Map><entry key='buildMapRule' value='Map Row'/>\
        <entry key='hosts'><value><List><Map><entry key='url' value='private'/></Map></List></value></entry></Map></Attributes>";
    let objects = format!("<Custom name='Site'>{map}</Custom><Application name='Feed'>{map}</Application>");
    let (_root, analyzer) =
        analyzer_on(&[("project/a.xml", &objects), ("export/Link/a.xml", "<Custom name='Bulk'/>")]);
    let deployment = analyzer.deployment(None);
    let (custom, feed) =
        (deployment.get::<Custom>("Site").unwrap(), deployment.get::<Application>("Feed").unwrap());
    assert_eq!(custom.keys.get("hosts").unwrap().names().collect::<Vec<_>>(), ["url"]);
    assert_eq!((feed.rules[0].slot, &*feed.rules[0].rule), ("buildMapRule", "Map Row"));
    assert!(!format!("{custom:?}{feed:?}").contains("private"));
    assert_eq!(Vec::from_iter(deployment.names("Custom")), ["Site"]);
}

#[test]
fn a_task_takes_the_arguments_of_its_parents_even_in_a_circle() {
    let task = |name, parent, argument| {
        format!(
            "<TaskDefinition name='{name}'><Parent><Reference name='{parent}'/></Parent>\
             <Signature><Inputs><Argument name='{argument}'/></Inputs></Signature></TaskDefinition>"
        )
    };
    let (_root, analyzer) =
        analyzer_on(&[("project/a.xml", &(task("A", "B", "own") + &task("B", "A", "inherited")))]);
    let inputs = analyzer.deployment(None).task_signature("A").inputs;
    assert_eq!(inputs.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["inherited", "own"]);
}
