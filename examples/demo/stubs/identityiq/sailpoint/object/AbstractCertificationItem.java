package sailpoint.object;

import java.util.Date;
import java.util.List;

/** What the entities and items of an access review share. */
public abstract class AbstractCertificationItem extends SailPointObject implements Cloneable {
    public AbstractCertificationItem() {}
    public String getTargetId() { return null; }
    public void setTargetId(String targetId) {}
    public String getTargetName() { return null; }
    public abstract String getIdentity();
    public List<CertificationItem> getItems() { return null; }
    public void setCompleted(Date d) {}
    public Date getCompleted() { return null; }
    public abstract Certification getCertification();
    public abstract CertificationEntity getCertificationEntity();
    public boolean isComplete() { return false; }
}
