package sailpoint.workflow;

import sailpoint.server.WorkItemHandler;

/** Is told of each stage of a workflow. */
public interface WorkflowHandler extends WorkItemHandler {
}
