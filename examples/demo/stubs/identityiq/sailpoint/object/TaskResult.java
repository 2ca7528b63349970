package sailpoint.object;

import java.util.Date;

/** The outcome of one run of a task. */
public class TaskResult extends TaskItem implements Cloneable {
    public TaskResult() {}
    public TaskDefinition getDefinition() { return null; }
    public void setDefinition(TaskDefinition def) {}
    public String getTargetId() { return null; }
    public void setTargetId(String targetId) {}
    public String getTargetName() { return null; }
    public Date getVerified() { return null; }
    public void setVerified(Date verified) {}

    public enum CompletionStatus {
        Success, Warning, Error, Terminated, TempError
    }
}
