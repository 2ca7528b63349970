package sailpoint.object;

import java.util.Date;
import java.util.List;
import java.util.Map;
import sailpoint.tools.Message;

/** The messages and attributes that a running job gathers. */
public abstract class TaskItem extends SailPointObject implements Cloneable {
    public TaskItem() {}
    public String getLauncher() { return null; }
    public void setLauncher(String s) {}
    public Date getLaunched() { return null; }
    public Date getCompleted() { return null; }
    public void setCompleted(Date d) {}
    public Date getExpiration() { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> atts) {}
    public void addAttribute(String attr, Object val) {}
    public List<Message> getMessages() { return null; }
    public void setMessages(List<Message> messages) {}
    public void setType(TaskItemDefinition.Type type) {}
    public TaskItemDefinition.Type getType() { return null; }
    public String getProgress() { return null; }
    public void setProgress(String progress) {}
    public void setPercentComplete(int percentComplete) {}
    public TaskResult.CompletionStatus getCompletionStatus() { return null; }
    public void setCompletionStatus(TaskResult.CompletionStatus completionStatus) {}
    public boolean isTerminated() { return false; }
    public void setTerminated(boolean b) {}
    public boolean isComplete() { return false; }
    public boolean isSuccess() { return false; }
    public Object getAttribute(String name) { return null; }
    public void setAttribute(String name, Object value) {}
    public Object get(String name) { return null; }
    public void put(String name, Object value) {}
    public void remove(String name) {}
    public String getString(String name) { return null; }
    public boolean getBoolean(String name) { return false; }
    public Date getDate(String name) { return null; }
    public int getInt(String name) { return 0; }
    public void setInt(String name, int value) {}
    public void setAttributes(TaskItemDefinition def, Map<String, Object> args) {}
    public void addMessage(String message) {}
    public void addMessage(Message message) {}
    public void addException(Throwable t) {}
    public List<Message> getErrors() { return null; }
    public boolean isError() { return false; }
    public boolean isWarning() { return false; }
    public void clear() {}
    public Object clone() throws CloneNotSupportedException { return null; }
}
