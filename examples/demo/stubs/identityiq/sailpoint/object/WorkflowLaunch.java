package sailpoint.object;

import java.util.List;
import java.util.Map;
import sailpoint.tools.Message;
import sailpoint.tools.xml.AbstractXmlObject;

/** What to start a workflow with, and how the start went. */
public class WorkflowLaunch extends AbstractXmlObject {
    public static final String STATUS_UNDEFINED = "undefined";
    public static final String STATUS_FAILED = "failed";
    public static final String STATUS_COMPLETE = "complete";
    public static final String STATUS_APPROVING = "approving";
    public static final String STATUS_EXECUTING = "executing";

    public WorkflowLaunch() {}
    public String getWorkflowRef() { return null; }
    public void setWorkflowRef(String s) {}
    public String getCaseName() { return null; }
    public void setCaseName(String s) {}
    public String getLauncher() { return null; }
    public void setLauncher(String s) {}
    public void setTarget(SailPointObject obj) {}
    public String getTargetId() { return null; }
    public void setTargetId(String s) {}
    public String getTargetName() { return null; }
    public Map<String, Object> getVariables() { return null; }
    public void setVariables(Map<String, Object> vars) {}
    public String getWorkflowName() { return null; }
    public void setWorkflowName(String s) {}
    public String getStatus() { return null; }
    public void setStatus(String s) {}
    public List<Message> getMessages() { return null; }
    public void setMessages(List<Message> messages) {}
    public WorkflowCase getWorkflowCase() { return null; }
    public TaskResult getTaskResult() { return null; }
    public void setTaskResult(TaskResult result) {}
    public boolean isComplete() { return false; }
    public boolean isFailed() { return false; }
    public void addMessage(Message msg) {}
    public void put(String name, Object value) {}
    public Object get(String name) { return null; }
}
