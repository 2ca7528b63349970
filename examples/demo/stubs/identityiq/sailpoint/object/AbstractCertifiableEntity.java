package sailpoint.object;

import java.util.List;

/** Something whose access can be reviewed. */
public abstract class AbstractCertifiableEntity extends SailPointObject implements Cloneable {
    public AbstractCertifiableEntity() {}
    public abstract String getFullName();
    public List<Bundle> getBundles(List<Application> apps) { return null; }
    public List<Bundle> getBundles() { return null; }
    public List<Bundle> getBundles(Application app) { return null; }
    public List<Bundle> getAssignedRoles() { return null; }
    public List<RoleAssignment> getRoleAssignments() { return null; }
    public abstract String getTypeName(boolean plural);
    public boolean isInactive() { return false; }
}
