package sailpoint.object;

import java.util.Date;
import java.util.List;

/** One change that awaits a decision. */
public class ApprovalItem extends IdentityItem {
    public ApprovalItem() {}
    public ApprovalItem(ApprovalItem item) {}
    public ApprovalItem clone() { return null; }
    public String getId() { return null; }
    public void setId(String id) {}
    public String getDisplayName() { return null; }
    public void setDisplayName(String name) {}
    public String getDisplayValue() { return null; }
    public String getOperation() { return null; }
    public void setOperation(String op) {}
    public Date getEndDate() { return null; }
    public Date getStartDate() { return null; }
    public WorkItem.State getState() { return null; }
    public void setState(WorkItem.State state) {}
    public String getRequesterComments() { return null; }
    public void setRequesterComments(String comments) {}
    public List<Comment> getComments() { return null; }
    public void setComments(List<Comment> comments) {}
    public String getOwner() { return null; }
    public void setOwner(String owner) {}
    public String getApprover() { return null; }
    public void setApprover(String approver) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attrs) {}
    public Object getAttribute(String key) { return null; }
    public void setAttribute(String key, Object value) {}
    public void approve() {}
    public void reject() {}
    public boolean isComplete() { return false; }
    public boolean isApproved() { return false; }
    public boolean isRejected() { return false; }
    public void add(Comment comment) {}
    public boolean matches(ApprovalItem item) { return false; }
    public List<ProvisioningPlan.AttributeRequest> getIIQAttributes() { return null; }
    public String getApplicationName() { return null; }
    public String getAssignmentId() { return null; }
    public void setAssignmentId(String _assignmentId) {}
}
