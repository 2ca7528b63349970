package sailpoint.object;

import java.util.Date;
import java.util.List;
import sailpoint.tools.xml.AbstractXmlObject;

/** A business process: variables, steps and transitions. */
public class Workflow extends SailPointObject implements Cloneable {
    public static final String TYPE_LCM_IDENTITY = "LCMIdentity";
    public static final String TYPE_LCM_SELF_SERVICE_REGISTRATION = "LCMRegistration";
    public static final String VAR_TASK_RESULT = "taskResultId";
    public static final String ARG_WORK_ITEM_DESCRIPTION = "workItemDescription";
    public static final String ARG_WORK_ITEM_TARGET_NAME = "workItemTargetName";
    public static final String ARG_WORK_ITEM_TARGET_CLASS = "workItemTargetClass";
    public static final String ARG_WORK_ITEM_HOURS_BETWEEN_REMINDERS = "workItemHoursBetweenReminders";
    public static final String ARG_INTEGRATION = "integration";
    public static final String INTERCEPTOR_START_APPROVAL = "startApproval";
    public static final String INTERCEPTOR_PRE_ASSIMILATION = "preAssimilation";
    public static final String INTERCEPTOR_END_APPROVAL = "endApproval";
    public static final String INTERCEPTOR_OPEN_WORK_ITEM = "openWorkItem";
    public static final String ApprovalModeSerialPoll = "serialPoll";

    public Workflow() {}
    public String getType() { return null; }
    public void setType(String s) {}
    public boolean isTemplate() { return false; }
    public Attributes<String, Object> getVariables() { return null; }
    public void setVariables(Attributes<String, Object> vars) {}
    public boolean isComplete() { return false; }
    public void setComplete(boolean b) {}
    public String getProcessLogId() { return null; }
    public Object get(String name) { return null; }
    public void put(String name, Object value) {}
    public String getString(String name) { return null; }
    public int getInt(String name) { return 0; }
    public boolean getBoolean(String name) { return false; }
    public Step getStep(String name) { return null; }

    /** One step of a workflow. */
    public static class Step extends AbstractXmlObject {
        public Workflow getSubProcess() { return null; }
        public Step() {}
        public Workflow getWorkflow() { return null; }
        public void setId(String id) {}
        public String getId() { return null; }
        public void setName(String name) {}
        public String getName() { return null; }
        public String getDescription() { return null; }
        public void setDescription(String s) {}
        public void setAction(String s) {}
        public String getAction() { return null; }
        public Approval getApproval() { return null; }
        public boolean isComplete() { return false; }
        public void setComplete(boolean b) {}
        public boolean isHidden() { return false; }
        public void setHidden(boolean b) {}
        public String getIcon() { return null; }
        public void setIcon(String _icon) {}
    }

    /** The part of a step that opens work items. */
    public static class Approval extends AbstractXmlObject {
        public Approval() {}
        public Step getStep() { return null; }
        public Approval getParent() { return null; }
        public void setParent(Approval a) {}
        public List<Approval> getChildren() { return null; }
        public void setChildren(List<Approval> l) {}
        public String getName() { return null; }
        public void setName(String name) {}
        public String getOwner() { return null; }
        public void setOwner(String spec) {}
        public String getDescription() { return null; }
        public void setDescription(String s) {}
        public Form getForm() { return null; }
        public void setApprovalSet(ApprovalSet set) {}
        public ApprovalSet getApprovalSet() { return null; }
        public Attributes<String, Object> getVariables() { return null; }
        public void setVariables(Attributes<String, Object> vars) {}
        public boolean isComplete() { return false; }
        public void setComplete(boolean b) {}
        public void setIdentity(Identity ident) {}
        public Identity getIdentity() { return null; }
        public Date getStartDate() { return null; }
        public Date getEndDate() { return null; }
        public WorkItem.State getState() { return null; }
        public void setState(WorkItem.State state) {}
        public WorkItem getWorkItem() { return null; }
        public void addArg(String name, String value) {}
        public Object get(String name) { return null; }
        public void put(String name, Object value) {}
        public boolean isRejected() { return false; }
        public boolean containsApprovalItems() { return false; }
    }
}
