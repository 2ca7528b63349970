//! The bundled rule contracts, and what registries do to them.

use std::collections::BTreeSet;

use deployment::contracts::{Contract, Contracts, Invoker, Registry, RuleInput, Source};
use deployment::facts::SLOTS;

fn registry(source: Source, rule_type: &str, return_type: &str, arguments: &str) -> Registry {
    let xml = format!(
        "<sailpoint><Rule type='Outside'/><RuleRegistry><List><Rule type='{rule_type}'><Description> Our\n  own. </Description>\
         <Signature returnType='{return_type}'><Inputs>{arguments}</Inputs></Signature></Rule></List></RuleRegistry></sailpoint>"
    );
    let mut registry = Registry::new(source);
    registry.read(syntax::xml::parse(&xml).unwrap().root());
    registry
}

fn input<'c>(contract: &'c Contract, name: &str) -> &'c RuleInput {
    contract.injected().find(|input| input.name == name).unwrap()
}

fn injected(contracts: &Contracts, rule_type: &str) -> String {
    let names: Vec<_> =
        contracts.get(rule_type).unwrap().injected().map(|input| input.name.as_str()).collect();
    names.join(" ")
}

#[test]
fn every_bundled_contract_is_whole() {
    let contracts = Contracts::bundled();
    assert_eq!(contracts.rule_types().collect::<BTreeSet<_>>().len(), 110);
    assert_eq!(contracts.catalog().count(), 110);
    for contract in contracts.catalog() {
        let name = &contract.rule_type;
        assert!(contract.purpose.ends_with('.') && contract.returns.description.ends_with('.'), "{name}");
        assert!(!contract.doc_covered || contract.fires_when.is_some(), "{name}");
        assert!(
            contract.doc_covered || contract.inputs.is_empty() && !contract.closed,
            "{name} invents inputs"
        );
        assert!(!contract.returns.ignored || contract.returns.types.is_empty(), "{name}");
        let names: BTreeSet<_> = contract.injected().map(|input| &input.name).collect();
        assert_eq!(names.len(), contract.injected().count(), "{name} repeats an input");
        for java_type in
            contract.inputs.iter().flat_map(|input| &input.java_type).chain(&contract.returns.types)
        {
            let is_binary_name = |part: &str| {
                part.rsplit_once('.').is_some_and(|(package, _)| package == package.to_lowercase())
            };
            assert!(java_type.trim_end_matches('>').split('<').all(is_binary_name), "{name}: {java_type}");
        }
    }
}

#[test]
fn the_caller_decides_the_default_inputs() {
    let contracts = Contracts::bundled();
    assert_eq!(
        injected(&contracts, "Correlation"),
        "environment application account link context log taskResult"
    );
    assert_eq!(injected(&contracts, "BuildMap"), "application schema state record cols context log");
    assert_eq!(injected(&contracts, "TaskEventRule"), "taskResult event context log");
    assert_eq!(injected(&contracts, "ConnectorAfterCreate"), "");
    assert!(!contracts.get("ConnectorAfterCreate").unwrap().is_beanshell());
    assert!(input(contracts.get("Correlation").unwrap(), "taskResult").may_be_void);
    assert!(contracts.get("correlation").is_none());
}

#[test]
fn types_that_receive_their_callers_variables_stay_open() {
    let contracts = Contracts::bundled();
    let is_closed = |rule_type| contracts.get(rule_type).unwrap().closed;
    assert!(["Correlation", "BuildMap", "BeforeProvisioning"].into_iter().all(is_closed));
    assert!(
        !["FieldValue", "ActivityTransformer", "Workflow", "Validation", "Approver"]
            .into_iter()
            .any(is_closed)
    );
}

#[test]
fn a_registry_adds_inputs_and_overrides_only_what_it_states() {
    let install = "<Argument name='account'/><Argument name='region' type='String'/><Argument name='log'/>\
                   <Argument name='link' type='Object'/><Argument name='application' type='Application'/>";
    let export = "<Argument name='region' type='com.example.Place.Region'/><Argument name='environment' type='Mystery'/>";
    let contracts = Contracts::new(vec![
        registry(Source::InstallRegistry, "Correlation", "map", install),
        registry(Source::ExportRegistry, "Correlation", "Map or Identity", export),
    ]);
    let contract = contracts.get("Correlation").unwrap();
    let facts = |name| {
        let input = input(contract, name);
        (input.source, input.java_type.as_deref(), input.type_source)
    };
    assert_eq!(
        facts("account"),
        (Source::InstallRegistry, Some("sailpoint.object.ResourceObject"), Source::Bundled)
    );
    assert_eq!(facts("link"), (Source::InstallRegistry, Some("sailpoint.object.Link"), Source::Bundled));
    assert_eq!(facts("application").2, Source::InstallRegistry);
    assert_eq!(
        facts("region"),
        (Source::ExportRegistry, Some("com.example.Place$Region"), Source::ExportRegistry)
    );
    assert_eq!(facts("environment"), (Source::ExportRegistry, None, Source::ExportRegistry));
    assert_eq!(facts("log").1, Some("org.apache.commons.logging.Log"));
    assert_eq!(
        (&contract.returns.types[..], contract.returns.source),
        (&["java.util.Map".to_owned()][..], Source::InstallRegistry)
    );
    assert_eq!(
        (contract.closed, contract.source, contract.purpose_source),
        (true, Source::ExportRegistry, Source::Bundled)
    );
    assert_eq!(contracts.get("BuildMap"), Contracts::bundled().get("BuildMap"));
}

#[test]
fn the_stock_registrys_known_mistakes_override_nothing() {
    let arguments = "<Argument name='group' type='AccountGroupDTO'/>";
    let contracts =
        Contracts::new(vec![registry(Source::InstallRegistry, "FieldValue", "String", arguments)]);
    let contract = contracts.get("FieldValue").unwrap();
    assert_eq!(input(contract, "group").java_type, None);
    assert!(contract.returns.types.is_empty());
}

#[test]
fn a_type_that_only_a_registry_knows_gets_an_open_contract() {
    let arguments = "<Argument name='who' type='Identity'/>";
    let contracts = Contracts::new(vec![registry(Source::InstallRegistry, "Novel", "boolean", arguments)]);
    let contract = contracts.get("Novel").unwrap();
    assert_eq!(
        (contract.purpose.as_str(), contract.closed, contract.invoker),
        ("Our own.", false, Invoker::RunRule)
    );
    assert_eq!(input(contract, "who").java_type.as_deref(), Some("sailpoint.object.Identity"));
    assert_eq!(contract.returns.types, ["java.lang.Boolean"]);
    assert!(contracts.get("Outside").is_none());
}

#[test]
fn slots_name_real_types_and_depend_on_their_owner() {
    let contracts = Contracts::bundled();
    for slot in SLOTS.entries().chain(SLOTS.elements()) {
        assert!(slot.rule_types.iter().all(|rule_type| contracts.get(rule_type).is_some()), "{slot:?}");
    }
    assert!(SLOTS.of_element("Application", "CorrelationRule").unwrap().accepts("Correlation"));
    assert!(!SLOTS.of_element("TargetSource", "CorrelationRule").unwrap().accepts("Correlation"));
    assert!(SLOTS.of_entry("Application", "buildMapRule").unwrap().accepts("JDBCBuildMap"));
    assert!(SLOTS.of_entry("Application", "proxyGeneratorRule").unwrap().accepts("Workflow"));
    assert_eq!(SLOTS.of_entry("Application", "provisionRule"), None);
}
