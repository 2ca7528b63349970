package sailpoint.object;

import java.util.Date;
import java.util.List;

/** An attribute value or permission that is stored on its own. */
public class PersistentIdentityItem extends SailPointObject {
    public PersistentIdentityItem() {}
    public String getInstance() { return null; }
    public void setInstance(String s) {}
    public String getNativeIdentity() { return null; }
    public void setNativeIdentity(String s) {}
    public String getDisplayName() { return null; }
    public void setDisplayName(String name) {}
    public String getName() { return null; }
    public void setName(String s) {}
    public Object getValue() { return null; }
    public void setValue(Object o) {}
    public String getAnnotation() { return null; }
    public Date getEndDate() { return null; }
    public Date getStartDate() { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attrs) {}
    public void setAttribute(String name, Object value) {}
    public Object getAttribute(String name) { return null; }
    public String getStringAttribute(String name) { return null; }
    public List<String> getValueList() { return null; }
    public String getCsv() { return null; }
}
