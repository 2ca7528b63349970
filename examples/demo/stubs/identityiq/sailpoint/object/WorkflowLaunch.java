package sailpoint.object;

import java.util.List;
import java.util.Map;
import sailpoint.tools.Message;
import sailpoint.tools.xml.AbstractXmlObject;
import sailpoint.workflow.WorkflowContext;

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
    public boolean isPrivateSailPointContext() { return false; }
    public void setPrivateSailPointContext(boolean b) {}
    public void setWorkflow(Workflow wf) {}
    public String getSessionOwner() { return null; }
    public void setSessionOwner(String s) {}
    public String getTargetClass() { return null; }
    public void setTargetClass(String s) {}
    public void setTargetClass(Class cls) {}
    public void setTargetName(String s) {}
    public void setWorkflowCase(WorkflowCase wc) {}
    public void setBackgroundItemId(String id) {}
    public String getBackgroundItemId() { return null; }
    public WorkflowContext getWorkflowContext() { return null; }
    public void setWorkflowContext(WorkflowContext wfc) {}
    public boolean isApproving() { return false; }
    public boolean isUndefined() { return false; }
    public boolean isExecuting() { return false; }
    public void addMessages(List<Message> msgs) {}
}
