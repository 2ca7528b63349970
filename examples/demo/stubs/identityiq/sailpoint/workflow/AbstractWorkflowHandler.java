package sailpoint.workflow;

import java.util.List;

/** A workflow handler that does nothing. */
public class AbstractWorkflowHandler implements WorkflowHandler {
    public AbstractWorkflowHandler() {}
    public static String getMessage(String key, Object arg) { return null; }
    protected static List<String> getStringList(Object value) { return null; }
}
