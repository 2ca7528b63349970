package sailpoint.object;

import java.util.List;
import sailpoint.tools.GeneralException;
import sailpoint.tools.Message;

/** One change within an access request. */
public class IdentityRequestItem extends PersistentIdentityItem {
    public IdentityRequestItem() {}
    public IdentityRequestItem(ProvisioningPlan.AccountRequest req) throws GeneralException {}
    public String getApplication() { return null; }
    public void setApplication(String s) {}
    public String getOperation() { return null; }
    public void setOperation(String op) {}
    public boolean isProvisioningFailed() { return false; }
    public String getAssignmentId() { return null; }
    public void setAssignmentId(String s) {}
    public String getRequesterComments() { return null; }
    public void setRequesterComments(String comments) {}
    public boolean isApproved() { return false; }
    public boolean isRejected() { return false; }
    public boolean isCommitted() { return false; }
    public List<Message> getErrors() { return null; }
    public void addError(Message message) {}
    public void addWarning(Message message) {}
}
