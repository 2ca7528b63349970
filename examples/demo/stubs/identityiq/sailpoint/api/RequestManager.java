package sailpoint.api;

import java.util.Date;
import java.util.Map;
import sailpoint.object.Identity;
import sailpoint.object.Request;
import sailpoint.object.Workflow;
import sailpoint.tools.GeneralException;

/** Queues work for the background request processor. */
public class RequestManager {
    public RequestManager(SailPointContext con) {}
    public void addRequest(Request request) throws GeneralException {}
    public void scheduleWorkflow(Workflow wf, String caseName, Map<String, Object> arguments, Date when, Identity owner)
            throws GeneralException {}
    public static void addRequest(SailPointContext context, Request request) throws GeneralException {}
    public static void scheduleWorkflow(SailPointContext context, Workflow wf, String caseName, Map<String,
            Object> arguments, Date when, Identity owner) throws GeneralException {}
    public void terminate(Request req) throws GeneralException {}
}
