package sailpoint.workflow;

import java.util.List;
import sailpoint.tools.GeneralException;

/** The actions that every workflow can call. */
public class StandardWorkflowHandler extends AbstractWorkflowHandler {
    public static final String ARG_REQUEST_DEFINITION = "requestDefinition";
    public static final String ARG_REQUEST_NAME = "requestName";
    public static final String ARG_WORKFLOW = "workflow";

    public StandardWorkflowHandler() {}
    public void startWorkflow(WorkflowContext wfc) throws GeneralException {}
    public void endWorkflow(WorkflowContext wfc) throws GeneralException {}
    public void startStep(WorkflowContext wfc) throws GeneralException {}
    public void endStep(WorkflowContext wfc) throws GeneralException {}
    public void startApproval(WorkflowContext wfc) throws GeneralException {}
    public void endApproval(WorkflowContext wfc) throws GeneralException {}
    public void backgroundStep(WorkflowContext wfc) throws GeneralException {}
    public Object getProperty(WorkflowContext wfc) { return null; }
    public Object isProperty(WorkflowContext wfc) { return null; }
    public Object getMessage(WorkflowContext wfc) { return null; }
    public Object addMessage(WorkflowContext wfc) { return null; }
    public Object addLaunchMessage(WorkflowContext wfc) { return null; }
    public Object setLaunchMessage(WorkflowContext wfc) { return null; }
    public Object log(WorkflowContext wfc) { return null; }
    public Object print(WorkflowContext wfc) { return null; }
    public Object audit(WorkflowContext wfc) { return null; }
    public Object sendEmail(WorkflowContext wfc) throws GeneralException { return null; }
    public Object sendMultipleNotifications(WorkflowContext wfc) throws GeneralException { return null; }
    public Object launchTask(WorkflowContext wfc) throws GeneralException { return null; }
    public Object scheduleRequest(WorkflowContext wfc) throws GeneralException { return null; }
    public Object scheduleWorkflowEvent(WorkflowContext wfc) throws GeneralException { return null; }
    public Object commit(WorkflowContext wfc) throws GeneralException { return null; }
    public Object rollback(WorkflowContext wfc) throws GeneralException { return null; }
    public static String getMessage(String key, Object arg) { return null; }
    protected static List<String> getStringList(Object value) { return null; }
}
