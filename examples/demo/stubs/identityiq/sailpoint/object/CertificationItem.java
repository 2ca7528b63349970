package sailpoint.object;

import java.util.List;
import java.util.Map;
import java.util.Set;
import sailpoint.api.SailPointContext;
import sailpoint.tools.GeneralException;

/** One decision in an access review. */
public class CertificationItem extends AbstractCertificationItem implements Cloneable, Comparable<CertificationItem> {
    public CertificationItem() {}
    public CertificationItem(CertificationItem.Type t) {}
    public CertificationItem(Profile profile) {}
    public CertificationItem(Bundle businessRole) {}
    public CertificationItem(CertificationItem.Type type, SailPointObject obj) {}
    public CertificationItem(PolicyViolation pv) throws GeneralException {}
    public CertificationItem(Entitlements entitlements) {}
    public void setParent(CertificationEntity entity) {}
    public CertificationEntity getParent() { return null; }
    public void setType(CertificationItem.Type type) {}
    public CertificationItem.Type getType() { return null; }
    public String getBundle() { return null; }
    public Bundle getBundle(Resolver r) throws GeneralException { return null; }
    public PolicyViolation getPolicyViolation() { return null; }
    public Map<String, Object> getAttributes() { return null; }
    public void setAttributes(Map<String, Object> attributes) {}
    public void setAttribute(String attr, Object value) {}
    public Object getAttribute(String attr) { return null; }
    public List<String> getClassificationNames() { return null; }
    public Boolean isIiqElevatedAccess() { return null; }
    public Set<Application> getApplications(Resolver r) throws GeneralException { return null; }
    public String getIdentity() { return null; }
    public Identity getIdentity(Resolver r) throws GeneralException { return null; }
    public CertificationEntity getCertificationEntity() { return null; }
    public Certification getCertification() { return null; }
    public Identity getNotificationOwner(Resolver resolver) throws GeneralException { return null; }
    public boolean isExpired() { return false; }
    public void approve(SailPointContext context, Identity who, String workItem) throws GeneralException {}
    public void approve(SailPointContext context, Identity who, String workItem, String comments)
            throws GeneralException {}
    public void approve(SailPointContext context, Identity who, String workItem, String comments, boolean autoDecision)
            throws GeneralException {}
    public void approve(SailPointContext context, Identity who, String workItem, ProvisioningPlan additionalActions,
            String additionalActionOwner, String additionalActionDesc, String additionalActionComments) throws GeneralException {}
    public int compareTo(CertificationItem item) { return 0; }
    public static ObjectConfig getObjectConfig() { return null; }

    public enum Type {
        AccountGroupMembership, Bundle, Exception, BusinessRoleHierarchy, BusinessRoleRequirement,
        BusinessRolePermit, BusinessRoleGrantedCapability, BusinessRoleGrantedScope, BusinessRoleProfile,
        DataOwner, Account, PolicyViolation
    }
}
