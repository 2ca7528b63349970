package sailpoint.object;

import java.io.Serializable;
import java.util.Date;
import java.util.Map;
import java.util.Set;
import sailpoint.tools.GeneralException;
import sailpoint.tools.xml.AbstractXmlObject;
import sailpoint.tools.xml.XMLReferenceResolver;

/** What all stored objects share: an id, a name, an owner and dates. */
public abstract class SailPointObject extends AbstractXmlObject implements Serializable {
    public SailPointObject() {}
    public String getId() { return null; }
    public void setId(String id) {}
    public String getName() { return null; }
    public void setName(String name) {}
    public boolean isLocked() throws GeneralException { return false; }
    public Identity getOwner() { return null; }
    public void setOwner(Identity owner) {}
    public String getDescription() { return null; }
    public void setDescription(String s) {}
    public Date getModified() { return null; }
    public void setModified(Date d) {}
    public Date getCreated() { return null; }
    public void setCreated(Date created) {}
    public boolean isDisabled() { return false; }
    public Object deepCopy(XMLReferenceResolver res) throws GeneralException { return null; }
    public Object deepCopy(Resolver res) throws GeneralException { return null; }
    public boolean hasName() { return false; }
    public boolean isNameUnique() { return false; }
    public String[] getUniqueKeyProperties() { return null; }
    public String getAuditClassName() { return null; }
    public boolean hasAssignedScope() { return false; }
    public boolean isPersisted() { return false; }
    public String getLock() { return null; }
    public void setLock(String lock) {}
    public boolean isDirty() { return false; }
    public void setDirty(boolean b) {}
    public Date getSignificantModified() { return null; }
    public void setSignificantModified(Date significantModified) {}
    public Date getPriorSignificantModified() { return null; }
    public void setPriorSignificantModified(Date priorSignificantModified) {}
    public Boolean getAllowSignificantModifiedUpdate() { return null; }
    public void setAllowSignificantModifiedUpdate(Boolean allowSignificantModifiedUpdate) {}
    public Set<String> getDirtyProperties() { return null; }
    public void setDirtyProperties(Set<String> dirtyProperties) {}
    public void setDirtyProperties(String[] propertyNames, int[] dirtyProperties) {}
    public boolean isImmutable() { return false; }
    public void setImmutable(boolean immutable) {}
    public Scope getAssignedScope() { return null; }
    public void setAssignedScope(Scope scope) {}
    public String getAssignedScopePath() { return null; }
    public void setAssignedScopePath(String path) {}
    public void setDisabled(boolean b) {}
    public WorkflowCase getPendingWorkflow() { return null; }
    public void setPendingWorkflow(WorkflowCase wfcase) {}
    public String getUid() { return null; }
    public void setUid(String id) {}
    public boolean isRefreshedExistingLock() { return false; }
    public void setRefreshedExistingLock(boolean b) {}
    public Map<String, Object> getExtendedAttributes() { return null; }
    public Object getExtendedAttribute(String key) { return null; }
    public Map<String, String> getExternalAttributes() { return null; }
    public void setExternalAttributes(Map<String, String> atts) {}
    public String getExtended(int index) { return null; }
    public void setExtended(int index, String value) {}
    public boolean supportsExtendedIdentity() { return false; }
    public Identity getExtendedIdentity(int number) { return null; }
    public void setExtendedIdentity(Identity val, int number) {}
    public boolean isExtendedIdentityType(ObjectAttribute attributeDefinition) { return false; }
    public void removeAttributeMetaData(String attrName) {}
    public String getReferenceClass() { return null; }
    public String getReferenceId() { return null; }
    public String getReferenceName() { return null; }
    public int hashCode() { return 0; }
    public static Map<String, String> getDisplayColumns() { return null; }
    public static String getDisplayFormat() { return null; }
    public boolean isAutoCreated() { return false; }
}
