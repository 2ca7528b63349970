//! The places in an object that take a rule, and the rule types that belong in each.
//!
//! IdentityIQ runs whatever rule a slot names, of any type or none, so another type there is a
//! warning sign and no more. What the rule receives is decided by the slot.

/// A place that takes a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    /// The element that holds the wrapper, or whose `Attributes` hold the entry at any depth.
    pub owner: &'static str,
    /// The wrapper element's name, or the entry's key.
    pub name: &'static str,
    /// The types that belong here, the usual one first. Empty when no type is known to.
    pub rule_types: &'static [&'static str],
}

const fn slot(owner: &'static str, name: &'static str, rule_types: &'static [&'static str]) -> Slot {
    Slot { owner, name, rule_types }
}

const JDBC_OPERATION: &[&str] = &["JDBCOperationProvisioning"];
const SAP_HR_OPERATION: &[&str] = &["SapHrOperationProvisioning"];
const PEOPLESOFT_OPERATION: &[&str] = &["PeopleSoftHRMSOperationProvisioning"];
const REQUEST_CONTROL: &[&str] = &["RequestObjectSelector"];
const NATIVE_SCRIPT: &[&str] = &[
    "ConnectorBeforeCreate",
    "ConnectorBeforeModify",
    "ConnectorBeforeDelete",
    "ConnectorAfterCreate",
    "ConnectorAfterModify",
    "ConnectorAfterDelete",
];

/// Map entries whose value is a rule's name, or a list of names.
pub const ATTRIBUTE_SLOTS: &[Slot] = &[
    slot("Application", "beforeProvisioningRule", &["BeforeProvisioning"]),
    slot("Application", "afterProvisioningRule", &["AfterProvisioning"]),
    slot("Application", "proxyGeneratorRule", &[]),
    slot("Application", "nativeRules", NATIVE_SCRIPT),
    slot(
        "Application",
        "buildMapRule",
        &["BuildMap", "JDBCBuildMap", "SAPBuildMap", "PeopleSoftHRMSBuildMap"],
    ),
    slot("Application", "jdbcbuildMapRule", &["JDBCBuildMap"]),
    slot("Application", "mergeMapsRule", &["MergeMaps"]),
    slot("Application", "mapToResourceObjectRule", &["Transformation"]),
    slot("Application", "preIterateRule", &["PreIterate"]),
    slot("Application", "postIterateRule", &["PostIterate"]),
    slot("Application", "beforeRule", &["WebServiceBeforeOperationRule"]),
    slot("Application", "afterRule", &["WebServiceAfterOperationRule"]),
    slot("Application", "jdbcProvisionRule", &["JDBCProvision"]),
    slot("Application", "jdbcCreateProvisioningRule", JDBC_OPERATION),
    slot("Application", "jdbcModifyProvisioningRule", JDBC_OPERATION),
    slot("Application", "jdbcDeleteProvisioningRule", JDBC_OPERATION),
    slot("Application", "jdbcEnableProvisioningRule", JDBC_OPERATION),
    slot("Application", "jdbcDisableProvisioningRule", JDBC_OPERATION),
    slot("Application", "jdbcUnlockProvisioningRule", JDBC_OPERATION),
    slot("Application", "saphrProvisionRule", &["SapHrProvision"]),
    slot("Application", "saphrCreateProvisioningRule", SAP_HR_OPERATION),
    slot("Application", "saphrModifyProvisioningRule", SAP_HR_OPERATION),
    slot("Application", "saphrDeleteProvisioningRule", SAP_HR_OPERATION),
    slot("Application", "saphrEnableProvisioningRule", SAP_HR_OPERATION),
    slot("Application", "saphrDisableProvisioningRule", SAP_HR_OPERATION),
    slot("Application", "saphrUnlockProvisioningRule", SAP_HR_OPERATION),
    slot("Application", "peoplesofthrProvisionRule", &["PeopleSoftHRMSProvision"]),
    slot("Application", "peoplesofthrCreateProvisioningRule", PEOPLESOFT_OPERATION),
    slot("Application", "peoplesofthrModifyProvisioningRule", PEOPLESOFT_OPERATION),
    slot("Application", "peoplesofthrDeleteProvisioningRule", PEOPLESOFT_OPERATION),
    slot("Application", "peoplesofthrEnableProvisioningRule", PEOPLESOFT_OPERATION),
    slot("Application", "peoplesofthrDisableProvisioningRule", PEOPLESOFT_OPERATION),
    slot("Application", "peoplesofthrUnlockProvisioningRule", PEOPLESOFT_OPERATION),
    slot("Configuration", "loginSSORule", &["SSOAuthentication"]),
    slot("Configuration", "loginSSOValidationRule", &["SSOValidation"]),
    slot("Configuration", "taskCompletionRule", &["TaskCompletion"]),
    slot("Configuration", "workItemForwardRule", &["WorkItemForward"]),
    slot("Configuration", "fallbackWorkItemForwardRule", &["FallbackWorkItemForward"]),
    slot("Configuration", "inactiveOwnerWorkItemForwadRule", &["Escalation"]),
    slot("Configuration", "cefActivityCorrelationRule", &["ActivityCorrelation"]),
    slot("Configuration", "cefActivityTransformRule", &["ActivityTransformer"]),
    slot("Configuration", "certificationEntityCompletionRule", &["CertificationEntityCompletion"]),
    slot("Configuration", "certificationEntityCustomizationRule", &["CertificationEntityCustomization"]),
    slot("Configuration", "certificationEntityRefreshRule", &["CertificationEntityRefresh"]),
    slot("Configuration", "certificationItemCompletionRule", &["CertificationItemCompletion"]),
    slot("Configuration", "certificationItemCustomizationRule", &["CertificationItemCustomization"]),
    slot("TaskDefinition", "refreshRule", &["Refresh"]),
];

/// Elements that wrap a `<Reference>` to a rule.
pub const ELEMENT_SLOTS: &[Slot] = &[
    slot("Application", "CorrelationRule", &["Correlation"]),
    slot("Application", "CreationRule", &["IdentityCreation"]),
    slot("Application", "CustomizationRule", &["ResourceObjectCustomization"]),
    slot("Application", "ManagerCorrelationRule", &["ManagerCorrelation"]),
    slot(
        "Application",
        "ManagedAttributeCustomizationRule",
        &["ManagedAttributePromotion", "ManagedAttributeCustomization"],
    ),
    slot("Schema", "CustomizationRule", &["ResourceObjectCustomization"]),
    slot("Schema", "CorrelationRule", &[]),
    slot("Schema", "CreationRule", &[]),
    slot("Schema", "RefreshRule", &[]),
    slot("ActivityDataSource", "CorrelationRule", &["ActivityCorrelation"]),
    slot("ActivityDataSource", "TransformationRule", &["ActivityTransformer"]),
    slot("ActivityFieldMap", "RuleRef", &["ActivityTransformer"]),
    slot("TargetSource", "CorrelationRule", &["TargetCorrelation"]),
    slot("TargetSource", "CreationRule", &["TargetCreation"]),
    slot("TargetSource", "RefreshRule", &["TargetRefresh"]),
    slot("TargetSource", "TransformationRule", &["TargetTransformer"]),
    slot("AlertMatchConfig", "MatchRule", &["AlertMatch"]),
    slot("ApplicationAccountSelectorRule", "RuleRef", &["AccountSelector"]),
    slot("AccountSelectorRules", "AccountSelectorRuleForBundle", &["AccountSelector"]),
    slot("AttributeSource", "RuleRef", &["IdentityAttribute", "LinkAttribute"]),
    slot("AttributeTarget", "RuleRef", &["IdentityAttributeTarget"]),
    slot("ObjectAttribute", "RuleRef", &["IdentityAttribute", "LinkAttribute"]),
    slot("ObjectAttribute", "ListenerRule", &["Listener"]),
    slot("IdentitySelector", "RuleRef", &["IdentitySelector", "Policy"]),
    slot("IdentityTrigger", "TriggerRule", &["IdentityTrigger"]),
    slot("GroupFactory", "GroupOwnerRule", &["GroupOwner"]),
    slot("Field", "RuleRef", &["FieldValue"]),
    slot("Field", "ValidationRule", &["Validation"]),
    slot("AllowedValuesDefinition", "RuleRef", &["AllowedValues"]),
    slot("OwnerDefinition", "RuleRef", &["Owner"]),
    slot("Policy", "ViolationOwnerRule", &["PolicyOwner"]),
    slot("GenericConstraint", "ViolationOwnerRule", &["PolicyOwner"]),
    slot("SODConstraint", "ViolationOwnerRule", &["PolicyOwner"]),
    slot("ActivityConstraint", "ViolationOwnerRule", &["PolicyOwner"]),
    slot("Certification", "ApproverRule", &["CertificationSignOffApprover"]),
    slot("WorkItemConfig", "EscalationRuleRef", &["Escalation"]),
    slot("PolicyAlert", "EscalationRuleRef", &["Escalation"]),
    slot("NotificationConfig", "EscalationRule", &["Escalation"]),
    slot("IntegrationConfig", "PlanInitializer", &["Integration"]),
    slot("SAMLConfig", "RuleRef", &["SAMLCorrelation"]),
    slot("TaskEvent", "EventRule", &["TaskEventRule"]),
    slot("LiveReport", "InitializationRule", &["ReportCustomizer"]),
    slot("LiveReport", "ValidationRule", &["ReportValidator"]),
    slot("DynamicScope", "RoleRequestControl", REQUEST_CONTROL),
    slot("DynamicScope", "RoleRemoveControl", REQUEST_CONTROL),
    slot("DynamicScope", "ApplicationRequestControl", REQUEST_CONTROL),
    slot("DynamicScope", "ApplicationRemoveControl", REQUEST_CONTROL),
    slot("DynamicScope", "ManagedAttributeRequestControl", REQUEST_CONTROL),
    slot("DynamicScope", "ManagedAttributeRemoveControl", REQUEST_CONTROL),
];

impl Slot {
    /// The slot that `<entry key="…">` is, inside an object such as an Application.
    pub fn of_attribute(owner: &str, key: &str) -> Option<&'static Self> {
        ATTRIBUTE_SLOTS.iter().find(|slot| slot.name == key && slot.owner == owner)
    }

    /// The slot that a wrapper element is, directly inside `owner`.
    pub fn of_element(owner: &str, wrapper: &str) -> Option<&'static Self> {
        ELEMENT_SLOTS.iter().find(|slot| slot.name == wrapper && slot.owner == owner)
    }

    /// False only when some types are known to belong here and this is not one of them.
    pub fn accepts(&self, rule_type: &str) -> bool {
        self.rule_types.is_empty() || self.rule_types.contains(&rule_type)
    }
}
