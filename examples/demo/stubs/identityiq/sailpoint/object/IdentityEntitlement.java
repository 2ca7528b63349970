package sailpoint.object;

/** One entitlement that an identity holds. */
public class IdentityEntitlement extends PersistentIdentityItem {
    public IdentityEntitlement() {}
    public Application getApplication() { return null; }
    public void setApplication(Application a) {}
    public ManagedAttribute.Type getType() { return null; }
    public void setType(ManagedAttribute.Type type) {}
    public Identity getIdentity() { return null; }
    public void setIdentity(Identity id) {}
    public String getSource() { return null; }
    public void setSource(String source) {}
    public String getAssignmentId() { return null; }
    public void setAssignmentId(String assignmentId) {}
    public boolean isAllowed() { return false; }
}
