package sailpoint.object;

/** The executor and arguments of a job. */
public abstract class TaskItemDefinition extends SailPointObject implements Cloneable {
    public TaskItemDefinition() {}
    public TaskItemDefinition getParent() { return null; }
    public void setParent(TaskItemDefinition def) {}
    public void setType(TaskItemDefinition.Type type) {}
    public TaskItemDefinition.Type getType() { return null; }
    public Attributes<String, Object> getArguments() { return null; }
    public void setArguments(Attributes<String, Object> args) {}
    public Object getArgument(String name) { return null; }
    public void setArgument(String name, Object value) {}
    public String getExecutor() { return null; }
    public void setExecutor(String s) {}
    public void setExecutor(Class cls) {}
    public boolean isTemplate() { return false; }
    public boolean isHidden() { return false; }
    public void setHidden(boolean b) {}
    public String getFormPath() { return null; }
    public void setFormPath(String path) {}
    public String getString(String name) { return null; }
    public int getInt(String name) { return 0; }
    public boolean getBoolean(String name) { return false; }
    public boolean containsKey(String name) { return false; }

    public enum Type {
        Generic, System, AccountAggregation, AccountGroupAggregation, ActivityAggregation, ActivityAlert,
        AttributeSync, TargetAggregation, Identity, Certification, Report, GridReport, Scoring, Workflow,
        LCM, CertificationRefresh, RoleMining, ITRoleMining, LiveReport, SynchronizeDescriptions,
        Classification, Email, Remediation, ARMRequest, RolePropagation, NativeIdentityChangePropagation,
        Event, Partition
    }
}
