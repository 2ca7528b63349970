package sailpoint.workflow;

import sailpoint.object.ApprovalItem;
import sailpoint.object.ApprovalSet;
import sailpoint.tools.GeneralException;

/** The workflow actions of the {@code IdentityRequest} library. */
public class IdentityRequestLibrary {
    public IdentityRequestLibrary() {}
    public Object createIdentityRequest(WorkflowContext wfc) throws GeneralException { return null; }
    public Object refreshIdentityRequestAfterApproval(WorkflowContext wfc) throws GeneralException { return null; }
    public Object refreshIdentityRequestAfterProvisioning(WorkflowContext wfc) throws GeneralException { return null; }
    public Object refreshIdentityRequestAfterRetry(WorkflowContext wfc) throws GeneralException { return null; }
    public Object completeIdentityRequest(WorkflowContext wfc) throws GeneralException { return null; }
    public Object updateExternalTicketId(WorkflowContext wfc) throws GeneralException { return null; }
    public static Object assimilateWorkItemApprovalSetToIdentityRequest(WorkflowContext wfc, ApprovalSet set)
            throws GeneralException { return null; }
    public static Object assimilateWorkItemApprovalSetToIdentityRequest(WorkflowContext wfc, ApprovalSet set,
            boolean updateTaskResult) throws GeneralException { return null; }
    public static void updateIdentityRequestItemProvisioningState(ApprovalItem approvalItem, WorkflowContext wfc)
            throws GeneralException {}
    public Object prepareApprovalSetForNotification(WorkflowContext wfc) throws GeneralException { return null; }
}
