package sailpoint.object;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A role. */
public class Bundle extends AbstractCertifiableEntity implements Certifiable, Cloneable, Describable {
    public Bundle() {}

    @Deprecated
    public void add(Bundle b) {}

    @Deprecated
    public boolean remove(Bundle b) { return false; }

    public void add(Profile m) {}
    public boolean remove(Profile profile) { return false; }
    public String getDisplayName() { return null; }
    public void setDisplayName(String displayName) {}
    public String getDisplayableName() { return null; }
    public String getType() { return null; }
    public void setType(String type) {}
    public List<Bundle> getPermits() { return null; }
    public List<Bundle> getRequirements() { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> a) {}
    public int getRiskScoreWeight() { return 0; }
    public List<Profile> getProfiles() { return null; }

    @Deprecated
    public String getDescription() { return null; }

    @Deprecated
    public void setDescription(String s) {}

    public List<Form> getProvisioningForms() { return null; }
    public void setProvisioningForms(List<Form> l) {}
    public static ObjectConfig getObjectConfig() { return null; }
    public void setAttribute(String name, Object value) {}
    public Object getAttribute(String name) { return null; }
    public Set<Application> getApplications() { return null; }
    public String getFullName() { return null; }
    public String getTypeName(boolean plural) { return null; }
    public String getDescription(String locale) { return null; }
    public String getDescription(Locale locale) { return null; }
    public void setAssignmentId(String assignId) {}
    public String getAssignmentId() { return null; }
    public boolean isIiqElevatedAccess() { return false; }
}
