package sailpoint.object;

import java.util.Date;
import java.util.List;
import sailpoint.tools.GeneralException;

/** Something that waits in a person's inbox. */
public class WorkItem extends SailPointObject implements Cloneable {
    public WorkItem() {}
    public WorkflowCase getWorkflowCase() { return null; }
    public void setType(Type type) {}
    public Type getType() { return null; }
    public boolean isType(Type t) { return false; }
    public void setState(State type) {}
    public State getState() { return null; }
    public void setLevel(Level type) {}
    public Level getLevel() { return null; }
    public Identity getRequester() { return null; }
    public void setRequester(Identity i) {}
    public void setTargetId(String id) {}
    public String getTargetId() { return null; }
    public String getTargetName() { return null; }
    public List<Comment> getComments() { return null; }
    public void setComments(List<Comment> comments) {}
    public String getCompletionComments() { return null; }
    public void setCompletionComments(String s) {}
    public Date getExpiration() { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> a) {}
    public String getCertification() { return null; }
    public Certification getCertification(Resolver resolver) throws GeneralException { return null; }
    public String getCertificationEntity() { return null; }
    public CertificationEntity getCertificationEntity(Resolver resolver) throws GeneralException { return null; }
    public void setApprovalSet(ApprovalSet aset) {}
    public ApprovalSet getApprovalSet() { return null; }
    public void setTarget(SailPointObject obj) {}
    public Object getAttribute(String name) { return null; }
    public void setAttribute(String name, Object value) {}
    public Object get(String name) { return null; }
    public void put(String name, Object value) {}
    public String getString(String name) { return null; }
    public int getInt(String name) { return 0; }
    public boolean getBoolean(String name) { return false; }
    public Date getDate(String name) { return null; }
    public List getList(String name) { return null; }
    public Form getForm() { return null; }
    public TaskResult getTaskResult(Resolver r) throws GeneralException { return null; }
    public Identity getNotificationOwner(Resolver resolver) { return null; }
    public boolean isExpired() { return false; }

    public enum Level {
        Low, Normal, High
    }

    public enum State {
        Finished, Rejected, Returned, Expired, Pending, Canceled
    }

    public enum Type {
        Generic, Certification, Remediation, Delegation, Approval, ViolationReview, Form, PolicyViolation,
        Challenge, ImpactAnalysis, Signoff, Event, ManualAction, Test
    }
}
