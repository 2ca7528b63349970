package sailpoint.object;

import java.util.Collection;
import java.util.Date;
import java.util.List;

/** A person, a service account or a workgroup, with its accounts and roles. */
public class Identity extends AbstractCertifiableEntity implements Cloneable {
    public static final String ATT_EMAIL = "email";
    public static final String PRF_USE_BY_DATE = "useBy";

    public Identity() {}
    public static ObjectConfig getObjectConfig() { return null; }
    public Object clone() throws CloneNotSupportedException { return null; }
    public String getTypeName(boolean plural) { return null; }

    /** Returns the manager, or {@code null}. */
    public Identity getManager() { return null; }

    public boolean getManagerStatus() { return false; }

    /** Returns accounts of this identity; may be {@code null}. */
    public List<Link> getLinks() { return null; }

    /** @deprecated Add each account with {@link #add(Link)}. */
    @Deprecated
    public void setLinks(List<Link> links) {}

    /** Returns the roles that were given to this identity. */
    public List<Bundle> getAssignedRoles() { return null; }

    public List<Bundle> getBundles() { return null; }

    /** Returns the roles that its entitlements amount to. */
    public List<Bundle> getDetectedRoles() { return null; }

    public void setAttributes(Attributes<String, Object> a) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public boolean isCorrelated() { return false; }
    public String getPassword() { return null; }
    public void setPassword(String password) {}
    public Date getLastRefresh() { return null; }
    public List<Capability> getCapabilities() { return null; }
    public void setCapabilities(List<Capability> caps) {}
    public String getFirstname() { return null; }
    public void setFirstname(String value) {}
    public String getLastname() { return null; }
    public void setLastname(String value) {}
    public String getFullName() { return null; }
    public String getDisplayName() { return null; }
    public void setDisplayName(String displayName) {}

    /** Returns the display name, or else the name. */
    public String getDisplayableName() { return null; }

    public String getEmail() { return null; }
    public void setEmail(String value) {}

    /** Tells whether the person has left. */
    public boolean isInactive() { return false; }

    public void setInactive(boolean b) {}

    /** Sets an identity attribute. */
    public void setAttribute(String name, Object value) {}

    /** Returns the value of an identity attribute, or {@code null}. */
    public Object getAttribute(String name) { return null; }

    /** Returns the value of an identity attribute as text, or {@code null}. */
    public String getStringAttribute(String name) { return null; }

    public Identity getIdentityAttribute(String name) { return null; }
    public void add(Link link) {}
    public void remove(Link link) {}

    /**
     * Returns accounts of this identity; may be {@code null}.
     *
     * @deprecated Use {@link sailpoint.api.IdentityService}, which loads only the accounts asked for.
     */
    @Deprecated
    public List<Link> getLinks(Application res) { return null; }

    /**
     * Returns accounts of this identity; may be {@code null}.
     *
     * @deprecated Use {@link sailpoint.api.IdentityService}, which loads only the accounts asked for.
     */
    @Deprecated
    public List<Link> getLinks(Application res, String instance) { return null; }

    /**
     * Finds one account.
     *
     * @deprecated Use {@link sailpoint.api.IdentityService}.
     */
    @Deprecated
    public Link getLink(Application res, String identity) { return null; }

    /**
     * Finds one account.
     *
     * @deprecated Use {@link sailpoint.api.IdentityService}.
     */
    @Deprecated
    public Link getLink(Application res) { return null; }

    /**
     * Finds one account.
     *
     * @deprecated Use {@link sailpoint.api.IdentityService}.
     */
    @Deprecated
    public Link getLink(Application res, String instance, String identity) { return null; }

    /**
     * Finds one account.
     *
     * @deprecated Use {@link sailpoint.api.IdentityService}.
     */
    @Deprecated
    public Link getLink(Application res, String instance, String identity, String uuid) { return null; }

    /**
     * Finds one account.
     *
     * @deprecated Use {@link sailpoint.api.IdentityService}.
     */
    @Deprecated
    public Link getLink(Application app, ResourceObject ro) { return null; }

    /**
     * Finds one account.
     *
     * @deprecated Use {@link sailpoint.api.IdentityService}.
     */
    @Deprecated
    public Link getLink(String id) { return null; }

    /**
     * Finds one account.
     *
     * @deprecated Use {@link sailpoint.api.IdentityService}.
     */
    @Deprecated
    public Link getLink(ProvisioningPlan.AccountRequest req) { return null; }

    public boolean hasRole(Bundle role, boolean checkInheritedRoles) { return false; }
    public void add(Bundle role) {}
    public void remove(Bundle role) {}

    @Deprecated
    public Bundle getBundle(String id) { return null; }

    public List<Bundle> getBundles(Application app) { return null; }
    public List<Bundle> getBundles(List<Application> apps) { return null; }
    public void add(EntitlementGroup e) {}
    public void add(Certification cert, CertificationEntity entity) {}
    public void add(Capability cap) {}
    public void remove(Capability cap) {}

    @Deprecated
    public boolean hasCapability(String capabilityName) { return false; }

    @Deprecated
    public List<Capability> getEffectiveCapabilities() { return null; }

    @Deprecated
    public Collection<String> getEffectiveFlattenedRights() { return null; }

    public List<RoleAssignment> getRoleAssignments() { return null; }
    public List<RoleAssignment> getRoleAssignments(Bundle role) { return null; }
    public List<RoleAssignment> getRoleAssignments(String name) { return null; }
    public int getScore() { return 0; }
    public boolean isWorkgroup() { return false; }
    public void setWorkgroup(boolean isWorkgroup) {}
    public List<Identity> getWorkgroups() { return null; }
    public void setWorkgroups(List<Identity> workgroups) {}
    public void add(Identity workgroup) {}
    public void remove(Identity workgroup) {}
    public String getType() { return null; }
    public void setType(String type) {}

    public enum WorkgroupNotificationOption {
        Both, MembersOnly, GroupEmailOnly, Disabled
    }
}
