package sailpoint.object;

import java.util.Collection;
import java.util.Date;
import java.util.List;
import sailpoint.tools.GeneralException;

/** An access review. */
public class Certification extends SailPointObject implements Cloneable {
    public Certification() {}
    public Certification(Certification orig) {}
    public List<String> getCertifiers() { return null; }
    public void setType(Certification.Type t) {}
    public Certification.Type getType() { return null; }
    public String getApplicationId() { return null; }
    public Application getApplication(Resolver r) throws GeneralException { return null; }
    public String getManager() { return null; }
    public Identity getManager(Resolver r) throws GeneralException { return null; }
    public void setComplete(boolean b) {}
    public boolean isComplete() { return false; }
    public Date getActivated() { return null; }
    public void setComments(String s) {}
    public String getComments() { return null; }
    public List<CertificationEntity> getEntities() { return null; }
    public void add(CertificationEntity id) {}
    public void addAll(Collection<CertificationEntity> ids) {}
    public void add(Certification cert) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attributes) {}
    public Object getAttribute(String attrName, Attributes<String, Object> systemDefaults) { return null; }
    public void setParent(Certification cert) {}
    public Certification getParent() { return null; }
    public void setPercentComplete(int complete) {}
    public Date getExpiration() { return null; }
    public String getCertificationName() { return null; }
    public boolean isExpired() { return false; }
    public Certification getCertification() { return null; }
    public CertificationEntity getEntity(String idOrName) { return null; }
    public CertificationEntity getEntity(AbstractCertifiableEntity entity) { return null; }
    public Certification getCertification(String certId) { return null; }

    public enum Phase {
        Staged, Active, Challenge, Remediation, End
    }

    public enum Type {
        Manager, ApplicationOwner, DataOwner, Identity, Group, Focused, BusinessRoleMembership,
        BusinessRoleComposition, AccountGroupPermissions, AccountGroupMembership, @Deprecated AccountGroup
    }
}
