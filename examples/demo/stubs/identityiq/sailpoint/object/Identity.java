package sailpoint.object;

import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import sailpoint.api.SailPointContext;
import sailpoint.tools.GeneralException;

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
    public String getAuthApplication() { return null; }
    public void setAuthApplication(String authApplication) {}
    public String getAuthAccount() { return null; }
    public void setAuthAccount(String authAccount) {}
    public Map<String, Object> getExtendedAttributes() { return null; }
    public Object getExtendedAttribute(String key) { return null; }
    public boolean isDifferencable() { return false; }
    public boolean isProtected() { return false; }
    public void setProtected(boolean b) {}
    public boolean isNeedsRefresh() { return false; }
    public void setNeedsRefresh(boolean b) {}
    public void setManager(Identity u) {}
    public void setManagerStatus(boolean b) {}
    public void setAssignedRoles(List<Bundle> roles) {}
    public void setBundles(List<Bundle> bundles) {}
    public void setDetectedRoles(List<Bundle> roles) {}
    public void setBundleSummary(String s) {}
    public String getBundleSummary() { return null; }
    public void setAssignedRoleSummary(String s) {}
    public String getAssignedRoleSummary() { return null; }
    public List<EntitlementGroup> getExceptions() { return null; }
    public void setExceptions(List<EntitlementGroup> ents) {}
    public void setCorrelated(boolean b) {}
    public boolean isCorrelatedOverridden() { return false; }
    public void setCorrelatedOverridden(boolean correlatedOverridden) {}
    public Date getPasswordExpiration() { return null; }
    public void setPasswordExpiration(Date d) {}
    public String getPasswordHistory() { return null; }
    public void setPasswordHistory(String hist) {}
    public Date getAuthLockStart() { return null; }
    public void setAuthLockStart(Date lockStart) {}
    public int getFailedAuthQuestionAttempts() { return 0; }
    public void setFailedAuthQuestionAttempts(int attempts) {}
    public int getFailedLoginAttempts() { return 0; }
    public void setFailedLoginAttempts(int _failedLoginAttempts) {}
    public Date getLastLogin() { return null; }
    public void setLastLogin(Date lastLogin) {}
    public void setLastRefresh(Date lastRefresh) {}
    public List<Scope> getControlledScopes() { return null; }
    public void setControlledScopes(List<Scope> scopes) {}
    public Boolean getControlsAssignedScope() { return null; }
    public void setControlsAssignedScope(Boolean b) {}
    public Attributes getCustomAttributes() { return null; }
    public boolean isSystemAttribute(String name) { return false; }
    public String getPendingRefreshWorkflow() { return null; }
    public void setPendingRefreshWorkflow(String id) {}
    public ObjectAttribute getExtendedIdentityAttribute(String name) { return null; }
    public void removeAttribute(String name) {}
    public Link getOwningCompositeLink(Application app, String instance, String nativeIdentity) { return null; }
    public Link getOwningCompositeLink(Application app, String nativeIdentity) { return null; }
    public Link getOwningCompositeLink(Link componentLink) { return null; }
    public List<Link> getOwningCompositeLinks(Application app, String instance, String nativeIdentity) { return null; }
    public List<Link> getOwningCompositeLinks(Link componentLink) { return null; }
    public void addAssignedRole(Bundle role) {}
    public void removeAssignedRole(Bundle role) {}
    public Bundle getAssignedRole(String id) { return null; }
    public String getRoleSummary(List<Bundle> roles) { return null; }
    public void addDetectedRole(Bundle role) {}
    public void removeDetectedRole(Bundle role) {}
    public Bundle getDetectedRole(String id) { return null; }
    public Bundle getDetectedRoleByName(String name) { return null; }
    public List<EntitlementGroup> getExceptions(List<Application> apps) { return null; }
    public void addLatestCertification(Certification cert, CertificationEntity entity) {}
    public void addCertificationDecision(SailPointContext context, CertificationItem certItem) throws GeneralException {}
    public void addEntitlementComment(SailPointContext context, CertificationItem certItem, String actor, String comment) throws GeneralException {}
    public void addControlledScope(Scope scope) {}
    public void removeControlledScope(Scope scope) {}
    public List<Scope> getEffectiveControlledScopes(Configuration sysConfig) throws GeneralException { return null; }
    public List<Scope> getEffectiveControlledScopes(Configuration sysConfig, boolean expandIndirect) throws GeneralException { return null; }
    public boolean getControlsAssignedScope(Configuration sysConfig) throws GeneralException { return false; }
    public Map<String, Object> getPreferences() { return null; }
    public void setPreferences(Map<String, Object> preferences) {}
    public void setPreference(String name, Object value) {}
    public Object getPreference(String name) { return null; }
    public Date getUseBy() { return null; }
    public void setUseBy(Date d) {}
    public void setUIPreference(String name, Object value) {}
    public Object getUIPreference(String name) { return null; }
    public Object getUIPreference(String name, Attributes<String, Object> defaults) { return null; }
    public Object getUIPreference(String name, Attributes<String, Object> defaults, String defaultsKey) { return null; }
    public void setRoleAssignments(List<RoleAssignment> roleAssignments) {}
    public void addRoleAssignment(RoleAssignment ra) {}
    public void removeRoleAssignment(RoleAssignment ra) {}
    public RoleAssignment getRoleAssignmentById(String assignmentId) { return null; }
    public RoleAssignment getRoleAssignmentByAssignmentAndRoleId(String assignmentId, String roleId) { return null; }
    public RoleAssignment getRoleAssignmentByAssignmentIdAndRoleName(String assignmentId, String roleName) { return null; }
    public RoleAssignment getFirstRoleAssignment(Bundle role) { return null; }
    public RoleAssignment getFirstRoleAssignment(String name) { return null; }
    public List<RoleAssignment> getNegativeRoleAssignments(String roleName) { return null; }
    public List<RoleAssignment> getActiveRoleAssignments() { return null; }
    public List<RoleAssignment> getActiveRoleAssignments(Bundle bundle) { return null; }
    public List<RoleAssignment> getActiveRoleAssignments(String roleName) { return null; }
    public void removeRoleDetection(String roleName, String assignmentIds) {}
    public boolean isInWorkGroup(Identity workgroup) { return false; }
    public boolean supportsExtendedIdentity() { return false; }
    public Identity.WorkgroupNotificationOption getNotificationOption() { return null; }
    public void setNotificationOption(Identity.WorkgroupNotificationOption value) {}
    public static boolean isStandardAttributeName(String attributeName) { return false; }
    public String getSoftwareVersion() { return null; }
    public void setSoftwareVersion(String softwareVersion) {}
    public Identity getAdministrator() { return null; }
    public void setAdministrator(Identity administrator) {}
    public static boolean isValidTypeValue(Object newValue) { return false; }

    public enum WorkgroupNotificationOption {
        Both, MembersOnly, GroupEmailOnly, Disabled
    }
}
