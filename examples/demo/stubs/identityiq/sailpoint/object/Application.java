package sailpoint.object;

import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A connected system, with its schemas, rules and connector settings. */
public class Application extends SailPointObject implements Cloneable, Describable {
    public Application() {}
    public static ObjectConfig getObjectConfig() { return null; }
    public Map<String, String> getEntitlements(Locale locale) { return null; }
    public Application getProxy() { return null; }
    public void setProxy(Application app) {}
    public String getConnector() { return null; }
    public void setConnector(String className) {}
    public String getType() { return null; }
    public void setType(String type) {}
    public String getIcon() { return null; }
    public void setIcon(String icon) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> config) {}
    public void setAttribute(String name, Object value) {}

    /** Returns a connector setting. */
    public Object getAttributeValue(String name) { return null; }

    public Rule getCorrelationRule() { return null; }
    public Rule getCorrelationRule(String objectType) { return null; }
    public boolean isCaseInsensitive() { return false; }
    public void setCaseInsensitive(boolean b) {}
    public List<Form> getProvisioningForms() { return null; }
    public void setProvisioningForms(List<Form> l) {}
    public List<Form> getProvisioningForms(String objectType) { return null; }
    public List<Template> getTemplates() { return null; }
    public int getScore() { return 0; }
    public String getStringAttributeValue(String name) { return null; }
    public boolean getBooleanAttributeValue(String name) { return false; }
    public List<Schema> getSchemas() { return null; }
    public void setSchemas(List<Schema> schemas) {}
    public Schema getSchema(String name) { return null; }

    /** Returns the schema of accounts. */
    public Schema getAccountSchema() { return null; }

    /** @deprecated An application can have several: use {@link #getSchema(String)}. */
    @Deprecated
    public Schema getGroupSchema() { return null; }

    public void setSchema(Schema schema) {}
    public boolean isAuthoritative() { return false; }
    public void setAuthoritative(boolean authoritative) {}
    public void assimilate(Application app) {}
    public String getFormPath() { return null; }
    public void setFormPath(String key) {}
    public Object clone() { return null; }
    public String getAfterProvisioningRule() { return null; }
    public void setAfterProvisioningRule(String afterRule) {}
    public String getDescription(String locale) { return null; }
    public String getDescription(Locale locale) { return null; }

    @Deprecated
    public String getDescription() { return null; }

    @Deprecated
    public void setDescription(String s) {}

    public Map<String, Object> getExtendedAttributes() { return null; }
    public boolean isAutoPromotion() { return false; }
    public void setFeaturesString(String features) {}
    public String getFeaturesString() { return null; }
    public List<String> getEntitlementAttributeNames() { return null; }
    public List<Application.Feature> getFeatures() { return null; }
    public void setFeatures(List<Application.Feature> features) {}
    public void addFeature(Application.Feature feature) {}
    public boolean supportsFeature(Application.Feature feature) { return false; }
    public boolean removeFeature(Application.Feature feature) { return false; }
    public String getAggregationTypes() { return null; }
    public void setAggregationTypes(String types) {}
    public String getProxiedName() { return null; }
    public void setProxiedName(String name) {}
    public String getCluster() { return null; }
    public void setCluster(String s) {}
    public boolean isAuthenticationResource() { return false; }
    public void setAuthenticationResource(boolean isAuthentication) {}
    public void setCorrelationRule(Rule r) {}
    public Rule getCreationRule() { return null; }
    public void setCreationRule(Rule r) {}
    public Rule getCreationRule(String objectType) { return null; }
    public Rule getCustomizationRule(String objectType) { return null; }
    public Rule getManagerCorrelationRule() { return null; }
    public void setManagerCorrelationRule(Rule r) {}
    public Rule getCustomizationRule() { return null; }
    public void setCustomizationRule(Rule r) {}
    public Rule getManagedAttributeCustomizationRule() { return null; }
    public void setManagedAttributeCustomizationRule(Rule rule) {}
    public Rule getRefreshRule(String schemaName) { return null; }
    public String getProfileClass() { return null; }
    public void setProfileClass(String s) {}
    public boolean isManagesOtherApps() { return false; }
    public long getMaintenanceExpiration() { return 0; }
    public void setMaintenanceExpiration(long i) {}
    public void setMaintenanceExpirationDate(Date d) {}
    public List<Form> getHibernateProvisioningForms() { return null; }
    public void setHibernateProvisioningForms(List<Form> l) {}
    public List<Template> getOldTemplates() { return null; }
    public void setOldTemplates(List<Template> l) {}
    public List<Template> getOldTemplates(String objectType) { return null; }
    public boolean isLogical() { return false; }
    public boolean isSupportsProvisioning() { return false; }
    public boolean isSupportsGroupProvisioning() { return false; }
    public boolean supportsGroupProvisioning(String schemaObjectType) { return false; }
    public boolean isSupportsAuthenticate() { return false; }
    public boolean isSupportsAccountOnly() { return false; }
    public boolean isSupportsAdditionalAccounts() { return false; }
    public boolean isSupportsDirectPermissions() { return false; }
    public boolean isNoAggregation() { return false; }
    public boolean isNoAggregation(String objectType) { return false; }
    public boolean isInMaintenance() { return false; }
    public void removeAttribute(String name) {}
    public int getIntAttributeValue(String name) { return 0; }
    public Long getLongAttributeValue(String name) { return null; }
    public List getListAttributeValue(String name) { return null; }
    public Date getDateAttributeValue(String name) { return null; }
    public void addSchema(Schema sch) {}
    public boolean isSchemaRequestable(String name) { return false; }
    public Schema getAssociationSchema(Schema s) { return null; }
    public List<Schema> getGroupSchemas() { return null; }
    public List<String> getGroupSchemaObjectTypes() { return null; }
    public boolean hasGroupSchema(String objectType) { return false; }
    public String getObjectTypeForAttribute(String attributeName) { return null; }
    public List<Schema> getGroupsHaveMembersSchemas() { return null; }
    public AttributeDefinition getGroupAttribute(String objectType) { return null; }
    public List<AttributeDefinition> getGroupAttributes() { return null; }
    public boolean isDirectlyAssignable(String objectType) { return false; }
    public List<Identity> getRemediators() { return null; }
    public void setRemediators(List<Identity> remediators) {}
    public int getActivityDataSourcesCount() { return 0; }
    public boolean isActivityEnabled() { return false; }
    public int getTargetSourcesCount() { return 0; }
    public boolean isNativeChangeDetectionEnabled() { return false; }
    public void setNativeChangeDetectionEnabled(boolean enabled) {}
    public List<String> getNativeChangeOperations() { return null; }
    public void setNativeChangeOperations(List<String> ops) {}
    public List<String> getNativeChangeAttributes() { return null; }
    public void setNativeChangeAttributes(List<String> ops) {}
    public void setNativeChangeAttributeScope(String scope) {}
    public String getNativeChangeAttributeScope() { return null; }
    public String getFormPathRules() { return null; }
    public void setFormPathRules(String key) {}
    public String getTemplateApplication() { return null; }
    public void setTemplateApplication(String key) {}
    public void removeRemediator(Identity remediator) {}
    public String getGroupHierarchyAttribute(String objectType) { return null; }
    public List<String> getEncrpytedConfigAttributes() { return null; }
    public List<String> getEncryptedAndSecretAttrList() { return null; }
    public String getBeforeProvisioningRule() { return null; }
    public void setBeforeProvisioningRule(String beforeRule) {}
    public List<String> getNativeRules() { return null; }
    public void setNativeRules(List<String> nativeRules) {}
    public List<Application> getDependencies() { return null; }
    public void setDependencies(List<Application> dependencies) {}
    public void addDependency(Application dependency) {}
    public boolean isSyncProvisioning() { return false; }
    public Map<String, String> getDescriptions() { return null; }
    public void setDescriptions(Map<String, String> map) {}
    public void addDescription(String locale, String desc) {}
    public static Application getLoggingApp(Application src) { return null; }
    public String getSettings() { return null; }
    public void setSettings(String settings) {}

    public enum Feature {
        AUTHENTICATE, COMPOSITE, DIRECT_PERMISSIONS, DISCOVER_SCHEMA, ENABLE, MANAGER_LOOKUP,
        NO_RANDOM_ACCESS, PROXY, SEARCH, TEMPLATE, UNLOCK, UNSTRUCTURED_TARGETS,
        @Deprecated SHAREPOINT_TARGET, PROVISIONING, @Deprecated GROUP_PROVISIONING, SYNC_PROVISIONING,
        PASSWORD, CURRENT_PASSWORD, ACCOUNT_ONLY_REQUEST, ADDITIONAL_ACCOUNT_REQUEST, NO_AGGREGATION,
        GROUPS_HAVE_MEMBERS, NO_PERMISSIONS_PROVISIONING, @Deprecated NO_GROUP_PERMISSIONS_PROVISIONING,
        @Deprecated NO_UNSTRUCTURED_TARGETS_PROVISIONING, @Deprecated NO_DIRECT_PERMISSIONS_PROVISIONING,
        ARM_SECURITY_EXTRACT, ARM_UTILIZATION_EXTRACT, ARM_CHANGELOG_EXTRACT
    }
}
