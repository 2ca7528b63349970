package sailpoint.object;

import java.util.List;

/** A stored, named script. */
public class Rule extends SailPointObject {
    public Rule() {}
    public String getLanguage() { return null; }
    public void setLanguage(String language) {}
    public String getSource() { return null; }
    public void setSource(String source) {}
    public Type getType() { return null; }
    public void setType(Type type) {}
    public List<Rule> getReferencedRules() { return null; }
    public void setReferencedRules(List<Rule> referencedRules) {}
    public int compareTo(Object o) { return 0; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> config) {}
    public void setAttribute(String name, Object value) {}
    public Object getAttributeValue(String name) { return null; }

    public enum Type {
        AccountGroupRefresh, AccountSelector, ActivityConditionBuilder, ActivityCorrelation,
        ActivityPositionBuilder, ActivityTransformer, AfterProvisioning, AlertMatch, AlertCorrelation,
        AlertCreation, ApprovalAssignment, AttachmentConfig, CommentConfig, ConnectorAfterCreate,
        ConnectorAfterModify, ConnectorAfterDelete, AllowedValues, Approver, ConnectorBeforeCreate,
        ConnectorBeforeModify, ConnectorBeforeDelete, BuildMap, BeforeProvisioning,
        CertificationAutomaticClosing, CertificationEntityCompletion, CertificationEntityCustomization,
        CertificationEntityRefresh, CertificationExclusion, CertificationItemCompletion,
        CertificationItemCustomization, CertificationPreDelegation, CertificationScheduleEntitySelector,
        CertificationSignOffApprover, CertificationPhaseChange, Certifier, ClassificationCustomization,
        ClassificationFilter, CompositeAccount, CompositeRemediation, CompositeTierCorrelation,
        Correlation, EmailRecipient, Escalation, FieldValue, FallbackWorkItemForward, FileParsingRule,
        GroupAggregationRefresh, GroupOwner, IdentityAttribute, IdentityAttributeTarget, IdentityCreation,
        IdentityFilterGenerator, IdentitySelector, IdentityTrigger, Integration, JDBCProvision,
        JDBCOperationProvisioning, JDBCBuildMap, SapHrProvision, SapHrOperationProvisioning,
        SAPHRManagerRule, PeopleSoftHRMSProvision, PeopleSoftHRMSOperationProvisioning,
        SuccessFactorsOperationProvisioning, LeaverReassignment, LeaverAccountRequests, LinkAttribute,
        Listener, ManagedAttributeCustomization, ManagedAttributePromotion, ManagerCorrelation, MergeMaps,
        NativeIdentityChange, Owner, Policy, PolicyOwner, PolicyNotification, PostLifecycle, PostIterate,
        PreIterate, PeopleSoftHRMSBuildMap, PrivilegedItemSelector, Refresh, RACFPermissionCustomization,
        RequestObjectSelector, ResourceObjectCustomization, RiskScore, SAMLCorrelation, SAPBuildMap,
        SSOAuthentication, SSOValidation, ScopeCorrelation, ScopeSelection, TargetCorrelation,
        TargetCreation, TargetRefresh, TargetTransformer, TaskEventRule, TaskCompletion, Transformation,
        Validation, Violation, Workflow, WorkItemForward, WebServiceAfterOperationRule,
        WebServiceBeforeOperationRule, ReportValidator, ReportParameterQuery, ReportParameterValue,
        ReportCustomizer
    }
}
