package sailpoint.workflow;

import java.util.List;
import sailpoint.object.SailPointObject;
import sailpoint.tools.GeneralException;

/** The workflow actions of the {@code Approval} library. */
public class ApprovalLibrary {
    public ApprovalLibrary() {}
    public SailPointObject getObject(WorkflowContext wfc) { return null; }
    public String getObjectName(WorkflowContext wfc) { return null; }
    public boolean isSelfApproval(WorkflowContext wfc) throws GeneralException { return false; }
    public static String getMessage(String key, Object arg) { return null; }
    protected static List<String> getStringList(Object value) { return null; }
}
