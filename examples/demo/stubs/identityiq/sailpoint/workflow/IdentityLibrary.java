package sailpoint.workflow;

import java.util.List;
import java.util.Map;
import sailpoint.api.SailPointContext;
import sailpoint.object.ApprovalItem;
import sailpoint.object.ApprovalSet;
import sailpoint.object.AuditEvent;
import sailpoint.object.Form;
import sailpoint.object.Identity;
import sailpoint.object.IdentityRequest;
import sailpoint.object.ProvisioningPlan;
import sailpoint.object.ProvisioningProject;
import sailpoint.tools.GeneralException;

/** The workflow actions of the {@code Identity} library. */
public class IdentityLibrary {
    public IdentityLibrary() {}
    public String getManager(WorkflowContext wfc) throws GeneralException { return null; }
    public Object calculateIdentityDifference(WorkflowContext wfc) throws GeneralException { return null; }
    public List<Map<String, Object>> checkPolicyViolations(WorkflowContext wfc) throws GeneralException { return null; }
    public ProvisioningProject compileScheduledAssignmentProject(WorkflowContext wfc)
            throws GeneralException { return null; }
    public void refreshIdentity(WorkflowContext wfc) throws GeneralException {}
    public void refreshIdentities(WorkflowContext wfc) throws GeneralException {}
    public Object compileProvisioningProject(WorkflowContext wfc) throws GeneralException { return null; }
    public Object recompileProvisioningProject(WorkflowContext wfc) throws GeneralException { return null; }
    public Object buildProvisioningForm(WorkflowContext wfc) throws GeneralException { return null; }
    public Object recompileProject(WorkflowContext wfc) throws GeneralException { return null; }
    public Object buildAccountSelectionForm(WorkflowContext wfc) throws GeneralException { return null; }
    public Object getAccountSelectionOwner(WorkflowContext wfc) throws GeneralException { return null; }
    public Object assimilateProvisioningForm(WorkflowContext wfc) throws GeneralException { return null; }
    public Object assimilateAccountIdChanges(WorkflowContext wfc) throws GeneralException { return null; }
    public boolean assimilateAccountIdChanges(ProvisioningProject project, ApprovalSet set, IdentityRequest ir)
            throws GeneralException { return false; }
    public Object buildPlanApprovalForm(WorkflowContext wfc) throws GeneralException { return null; }
    public Object assimilatePlanApprovalForm(WorkflowContext wfc) throws GeneralException { return null; }
    public Form buildReadOnlyForm(WorkflowContext wfc) throws GeneralException { return null; }
    public Object provisionProject(WorkflowContext wfc) throws GeneralException { return null; }
    public static void saveUnmanagedPlan(WorkflowContext wfc) throws GeneralException {}
    public static void saveUnmanagedPlan(WorkflowContext wfc, ProvisioningProject project) throws GeneralException {}
    public Object finishRefresh(WorkflowContext wfc) throws GeneralException { return null; }
    public Object buildSplitApprovalSet(WorkflowContext wfc) throws GeneralException { return null; }
    public Object buildApprovalSet(WorkflowContext wfc) throws GeneralException { return null; }
    public Object populateRecommendationsInApprovalSet(WorkflowContext wfc) throws GeneralException { return null; }
    public static void addApprovalItems(Identity identity, ProvisioningPlan.AccountRequest request, ApprovalSet set)
            throws GeneralException {}
    public static void addApprovalItems(Identity identity, ProvisioningPlan.AccountRequest request, ApprovalSet set,
            SailPointContext ctx) throws GeneralException {}
    public Object buildManagerApproval(WorkflowContext wfc) throws GeneralException { return null; }
    public Object buildSecurityOfficerApproval(WorkflowContext wfc) throws GeneralException { return null; }
    public Object buildOwnerApprovals(WorkflowContext wfc) throws GeneralException { return null; }
    public Object getIdentityCreateUpdateApprovals(WorkflowContext wfc) throws GeneralException { return null; }
    public Object buildCommonApprovals(WorkflowContext wfc) throws GeneralException { return null; }
    public void joinLCMProvWorkflowSplits(WorkflowContext wfc) throws GeneralException {}
    public Object splitProvisioningPlan(WorkflowContext wfc) throws GeneralException { return null; }
    public static boolean isElectronicSignatureEnabled(WorkflowContext wfc) { return false; }
    public Object processApprovalDecisions(WorkflowContext wfc) throws GeneralException { return null; }
    public Object processPlanApprovalDecisions(WorkflowContext wfc) throws GeneralException { return null; }
    public Object auditLCMStart(WorkflowContext wfc) throws GeneralException { return null; }
    public Object auditLCMCompletion(WorkflowContext wfc) throws GeneralException { return null; }
    public static AuditEvent buildBaseEvent(WorkflowContext wfc, ApprovalItem item) { return null; }
    public ProvisioningPlan buildEventPlan(WorkflowContext wfc) throws GeneralException { return null; }
    public ProvisioningPlan buildAlertPlan(WorkflowContext wfc) throws GeneralException { return null; }
    public ProvisioningProject assembleRetryProject(WorkflowContext wfc) { return null; }
    public Object retryProvisionProject(WorkflowContext wfc) throws GeneralException { return null; }
    public Object mergeRetryProjectResults(WorkflowContext wfc) throws GeneralException { return null; }
    public Object forceRetryTimeoutFailure(WorkflowContext wfc) throws GeneralException { return null; }
    public Boolean requiresStatusCheck(WorkflowContext wfc) throws Exception { return null; }
    public Object checkProvisioningStatus(WorkflowContext wfc) throws Exception { return null; }
    public Integer getProvisioningStatusCheckInterval(WorkflowContext wfc) throws GeneralException { return null; }
    public Integer getProvisioningMaxStatusChecks(WorkflowContext wfc) throws GeneralException { return null; }
    public Integer getProvisioningMaxRetries(WorkflowContext wfc) throws GeneralException { return null; }
    public Integer getProvisioningRetryThreshold(WorkflowContext wfc) throws GeneralException { return null; }
    public ApprovalSet buildApprovalSetFromNativeChanges(WorkflowContext wfc) throws GeneralException { return null; }
    public ProvisioningPlan processNativeChangesApprovalDecisions(WorkflowContext wfc) { return null; }
    public ProvisioningProject compilePasswordInterceptProject(WorkflowContext wfc)
            throws GeneralException { return null; }
    public ProvisioningPlan generateTicketPlan(WorkflowContext wfc) throws GeneralException { return null; }
    public Map<String, Object> getIdentityModel(WorkflowContext wfc) throws GeneralException { return null; }
    public ProvisioningPlan buildPlanFromIdentityModel(WorkflowContext wfc) throws GeneralException { return null; }
    public void applyCommittedResults(WorkflowContext wfc) throws GeneralException {}
    public boolean outstandingProvisioningFormsForIdentity(WorkflowContext wfc)
            throws GeneralException { return false; }
    public void processProject(WorkflowContext wfc) throws GeneralException {}
    public void auditScheduledProject(WorkflowContext wfc) throws GeneralException {}
    public static String getMessage(String key, Object arg) { return null; }
    protected static List<String> getStringList(Object value) { return null; }
}
