package sailpoint.object;

import java.util.Map;
import sailpoint.tools.GeneralException;

/** One running instance of a workflow. */
public class WorkflowCase extends TaskItem implements Cloneable {
    public WorkflowCase() {}
    public Workflow getWorkflow() { return null; }
    public String getTargetId() { return null; }
    public void setTargetId(String targetId) {}
    public String getTargetName() { return null; }
    public TaskResult getTaskResult() { return null; }
    public void setTaskResult(TaskResult res) {}
    public void setVariables(Map<String, Object> vars) {}
    public Object get(String name) { return null; }
    public String getString(String name) { return null; }
    public void put(String name, Object value) {}
    public boolean isComplete() { return false; }
    public TaskResult getTaskResult(Resolver r) throws GeneralException { return null; }
}
