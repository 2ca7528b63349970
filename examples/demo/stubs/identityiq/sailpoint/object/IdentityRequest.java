package sailpoint.object;

import java.util.Date;
import java.util.List;
import sailpoint.tools.Message;

/** The record of an access request. */
public class IdentityRequest extends SailPointObject {
    public IdentityRequest() {}
    public WorkItem.Level getPriority() { return null; }
    public void setPriority(WorkItem.Level priority) {}
    public String getTargetId() { return null; }
    public void setTargetId(String targetId) {}
    public String getState() { return null; }
    public void setState(String state) {}
    public List<IdentityRequestItem> getItems() { return null; }
    public void setItems(List<IdentityRequestItem> items) {}
    public void add(IdentityRequestItem item) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attributes) {}
    public void setAttribute(String name, Object value) {}
    public Object getAttribute(String name) { return null; }
    public String getStringAttribute(String name) { return null; }
    public Date getVerified() { return null; }
    public void setVerified(Date verificationDate) {}
    public Date getEndDate() { return null; }
    public String getType() { return null; }
    public void setType(String type) {}
    public String getSource() { return null; }
    public void setSource(String source) {}
    public CompletionStatus getCompletionStatus() { return null; }
    public void setCompletionStatus(CompletionStatus status) {}
    public boolean isTerminated() { return false; }
    public boolean isRejected() { return false; }
    public List<Message> getErrors() { return null; }
    public void addMessage(Message message) {}
    public List<Message> getMessages() { return null; }
    public void setMessages(List<Message> messages) {}

    public enum CompletionStatus {
        Success, Failure, Incomplete, Pending
    }

    public enum ExecutionStatus {
        Executing, Verifying, Terminated, Completed
    }
}
