package sailpoint.workflow;

import sailpoint.api.SailPointContext;
import sailpoint.object.Attributes;
import sailpoint.object.TaskResult;
import sailpoint.object.WorkItem;
import sailpoint.object.Workflow;
import sailpoint.object.WorkflowCase;
import sailpoint.tools.GeneralException;

/** The state of a running workflow. Its scripts get one as {@code wfcontext}. */
public class WorkflowContext {
    public WorkflowContext() {}
    public WorkflowContext getParent() { return null; }
    public void setParent(WorkflowContext wfc) {}
    public WorkflowContext getRootContext() { return null; }
    public SailPointContext getSailPointContext() { return null; }
    public void trace(String msg) {}
    public TaskResult getTaskResult() throws GeneralException { return null; }
    public WorkflowCase getWorkflowCase() { return null; }
    public Workflow getWorkflow() { return null; }
    public Workflow.Step getStep() { return null; }
    public Workflow.Approval getApproval() { return null; }
    public Attributes<String, Object> getArguments() { return null; }
    public void setArguments(Attributes<String, Object> args) {}
    public WorkItem getWorkItem() { return null; }
    public Attributes<String, Object> getStepArguments() { return null; }
    public void setArgument(String name, Object value) {}

    /** Sets a workflow variable so that later steps see it. */
    public void setVariable(String name, Object value) {}

    /** Returns a workflow variable. */
    public Object getVariable(String name) { return null; }

    public Object get(String name) { return null; }
    public String getString(String name) { return null; }
    public boolean getBoolean(String name) { return false; }
    public int getInt(String name) { return 0; }
}
