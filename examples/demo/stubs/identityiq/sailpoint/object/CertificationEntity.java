package sailpoint.object;

import java.util.List;
import sailpoint.tools.GeneralException;

/** One identity, group or role in an access review. */
public class CertificationEntity extends AbstractCertificationItem implements Cloneable {
    public CertificationEntity() {}
    public CertificationEntity(CertificationEntity.Type type) {}
    public CertificationEntity(AbstractCertifiableEntity entity) {}
    public CertificationEntity(CertificationEntity src) {}
    public void setType(CertificationEntity.Type _type) {}
    public CertificationEntity.Type getType() { return null; }
    public Certification getCertification() { return null; }
    public List<CertificationItem> getItems() { return null; }
    public void setIdentity(String s) {}
    public void setIdentity(AbstractCertifiableEntity entity) {}
    public String getIdentity() { return null; }
    public void setFirstname(String firstname) {}
    public String getFirstname() { return null; }
    public void setLastname(String lastname) {}
    public String getLastname() { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attributes) {}
    public String getApplication() { return null; }
    public void setApplication(String application) {}
    public void setApplication(Application application) {}
    public Application getApplication(Resolver resolver) throws GeneralException { return null; }
    public String getNativeIdentity() { return null; }
    public void setNativeIdentity(String nativeIdentity) {}
    public void add(CertificationItem item) {}
    public Identity getIdentity(Resolver r) throws GeneralException { return null; }
    public CertificationEntity getCertificationEntity() { return null; }

    public enum Type {
        Identity, AccountGroup, BusinessRole, DataOwner
    }
}
