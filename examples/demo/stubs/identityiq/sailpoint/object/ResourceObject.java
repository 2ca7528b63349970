package sailpoint.object;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import sailpoint.tools.xml.AbstractXmlObject;

/** An account or group as the connector read it. */
public class ResourceObject extends AbstractXmlObject {
    public ResourceObject() {}
    public ResourceObject(String identity, String type) {}
    public ResourceObject(String identity, String name, String type) {}
    public ResourceObject(String identity, String name, String type, Map attributes) {}
    public ResourceObject(Map src) {}
    public String getInstance() { return null; }
    public void setInstance(String ins) {}

    /** Returns the value of the schema's identity attribute. */
    public String getIdentity() { return null; }

    public void setIdentity(String identity) {}
    public String getUuid() { return null; }
    public String getDisplayName() { return null; }
    public void setDisplayName(String name) {}
    public String getObjectType() { return null; }
    public void setObjectType(String objectType) {}
    public void setIncomplete(boolean b) {}
    public Collection<String> getAttributeNames() { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attributes) {}
    public void setAttribute(String key, Object value) {}
    public Object getAttribute(String key) { return null; }
    public Object get(String key) { return null; }
    public void put(String key, Object value) {}
    public void remove(String key) {}

    /** Returns an attribute as text, or {@code null}. */
    public String getStringAttribute(String name) { return null; }

    public String getString(String name) { return null; }
    public List<String> getStringList(String name) { return null; }
    public Object clone() throws CloneNotSupportedException { return null; }
    public Map<String, Object> toMap() { return null; }
    public void setUuid(String id) {}
    public String getPreviousIdentity() { return null; }
    public void setPreviousIdentity(String identity) {}
    public String getNameOrId() { return null; }
    public boolean isIncomplete() { return false; }
    public void setIncremental(boolean b) {}
    public boolean isIncremental() { return false; }
    public void setDelete(boolean b) {}
    public boolean isDelete() { return false; }
    public void setRemove(boolean b) {}
    public boolean isRemove() { return false; }
    public List<String> getMissing() { return null; }
    public void setMissing(List<String> names) {}
    public void setFinalUpdate(boolean finalUpdate) {}
    public boolean isSparse() { return false; }
    public boolean isFinalUpdate() { return false; }
    public boolean getBoolAttribute(String name) { return false; }
}
