package sailpoint.object;

import java.util.Map;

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
    public static Map<String, String> getDisplayColumns() { return null; }
    public static String getDisplayFormat() { return null; }
    public String getAssigner() { return null; }
    public void setAssigner(String assigner) {}
    public String getAssignmentNote() { return null; }
    public void setAssignmentNote(String assignmentNote) {}
    public void setAllowed(boolean allowed) {}
    public boolean isAssigned() { return false; }
    public void setAssigned(boolean isAssigned) {}
    public void setFoundInFeed(boolean found) {}
    public CertificationItem getPendingCertificationItem() { return null; }
    public void setPendingCertificationItem(CertificationItem pendingCertificationItem) {}
    public CertificationItem getCertificationItem() { return null; }
    public void setCertificationItem(CertificationItem certificationItem) {}
    public IdentityRequestItem getRequestItem() { return null; }
    public void setRequestItem(IdentityRequestItem requestItem) {}
    public IdentityRequestItem getPendingRequestItem() { return null; }
    public void setPendingRequestItem(IdentityRequestItem pendingRequestItem) {}
    public boolean isGrantedByRole() { return false; }
    public void setGrantedByRole(boolean grantedByRole) {}
    public String getSourceAssignableRoles() { return null; }
    public void setSourceAssignableRoles(String sourceRoles) {}
    public String getSourceDetectedRoles() { return null; }
    public void setSourceDetectedRoles(String sourceRoles) {}
    public boolean isConnected() { return false; }
    public boolean isDisconnected() { return false; }
    public Source getSourceObject() { return null; }
    public String getAppName() { return null; }
    public String getAppId() { return null; }
    public int hashCode() { return 0; }
}
