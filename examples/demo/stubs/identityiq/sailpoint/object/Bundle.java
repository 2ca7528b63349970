package sailpoint.object;

import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import sailpoint.tools.GeneralException;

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
    public void addInheritance(Bundle b) {}
    public boolean removeInheritance(Bundle b) { return false; }
    public void addPermit(Bundle b) {}
    public boolean removePermit(Bundle b) { return false; }
    public void addRequirement(Bundle b) {}
    public boolean removeRequirement(Bundle b) { return false; }
    public String getAuditClassName() { return null; }
    public List<Bundle> getInheritance() { return null; }
    public void setInheritance(List<Bundle> bundles) {}
    public Collection<Bundle> getFlattenedInheritance() { return null; }
    public void setPermits(List<Bundle> bundles) {}
    public Collection<Bundle> getFlattenedPermits() { return null; }
    public Collection<Bundle> getFlattenedPermits(Set<String> examinedRoles) { return null; }
    public void setRequirements(List<Bundle> bundles) {}
    public Collection<Bundle> getFlattenedRequirements() { return null; }
    public Collection<Bundle> getFlattenedRequirements(Set<String> examinedRoles) { return null; }
    public boolean isOrProfiles() { return false; }
    public void setOrProfiles(boolean orProfiles) {}
    public Rule getJoinRule() { return null; }
    public void setJoinRule(Rule r) {}
    public void setRiskScoreWeight(int scoreWeight) {}
    public ProvisioningPlan getProvisioningPlan() { return null; }
    public void setProvisioningPlan(ProvisioningPlan plan) {}
    public void setMergeTemplates(boolean b) {}
    public boolean isMergeTemplates() { return false; }
    public void setAllowDuplicateAccounts(boolean b) {}
    public boolean isAllowDuplicateAccounts() { return false; }
    public boolean isAllowMultipleAssignments() { return false; }
    public void setAllowMultipleAssignments(boolean b) {}
    public List<Form> getHibernateProvisioningForms() { return null; }
    public void setHibernateProvisioningForms(List<Form> l) {}
    public List<Template> getOldTemplates() { return null; }
    public void setOldTemplates(List<Template> l) {}
    public Map<String, Object> getExtendedAttributes() { return null; }
    public boolean isAutoPromotion() { return false; }
    public List<Bundle> getRoles() { return null; }
    public boolean isActivityEnabled() { return false; }
    public Set<Application> getMonitoredApplications() { return null; }
    public List<Profile> getProfilesForApplications(List<Application> apps) { return null; }
    public List<Bundle> getHierarchy(Resolver r) throws GeneralException { return null; }
    public boolean isDifferencable() { return false; }
    public Date getActivationDate() { return null; }
    public void setActivationDate(Date activationDate) {}
    public Date getDeactivationDate() { return null; }
    public void setDeactivationDate(Date deactivationDate) {}
    public Map<String, String> getDescriptions() { return null; }
    public void setDescriptions(Map<String, String> map) {}
    public void addDescription(String locale, String desc) {}
    public Rule getAccountSelectorRule() { return null; }
    public void setAccountSelectorRule(Rule r) {}
    public boolean hasAccountSelectorRules() { return false; }
    public Rule getAccountSelectorRule(String appname) { return null; }
    public boolean isPendingDelete() { return false; }
    public void setPendingDelete(boolean b) {}
    public void setIiqElevatedAccess(boolean b) {}
}
