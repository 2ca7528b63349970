package sailpoint.api;

import java.util.Map;
import sailpoint.object.EmailTemplate;
import sailpoint.object.Form;
import sailpoint.object.WorkItem;
import sailpoint.object.Workflow;
import sailpoint.object.WorkflowCase;
import sailpoint.object.WorkflowLaunch;
import sailpoint.server.WorkItemHandler;
import sailpoint.tools.GeneralException;

/** Starts workflows and moves their work items along. */
public class Workflower implements WorkItemHandler {
    public Workflower() {}
    public Workflower(SailPointContext con) {}
    public void open(WorkItem item) throws GeneralException {}
    public void open(WorkItem item, EmailTemplate email, Map<String, Object> args) throws GeneralException {}
    public void open(WorkItem item, String defaultTemplate, String configProperty, Map<String, Object> args)
            throws GeneralException {}
    public void open(WorkItem item, String configProperty, Map<String, Object> args) throws GeneralException {}
    public void reject(WorkItem item) throws GeneralException {}

    /** Starts a workflow. */
    public WorkflowLaunch launch(String workflowRef, String caseName, Map<String, Object> invars)
            throws GeneralException { return null; }

    /** Starts a workflow. */
    public WorkflowLaunch launch(Workflow wf, String caseName, Map<String, Object> vars)
            throws GeneralException { return null; }

    public WorkflowLaunch launchSafely(Workflow wf, String caseName, Map<String, Object> vars)
            throws GeneralException { return null; }

    /** Starts a workflow. */
    public WorkflowLaunch launch(WorkflowLaunch wflaunch) throws GeneralException { return null; }

    public void terminate(WorkflowCase wfcase) throws GeneralException {}
    public Form getForm(Object formArg) throws GeneralException { return null; }
}
