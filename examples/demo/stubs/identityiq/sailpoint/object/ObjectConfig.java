package sailpoint.object;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The extended attributes of one class. */
public class ObjectConfig extends SailPointObject implements Cloneable {
    public ObjectConfig() {}
    public static ObjectConfig getObjectConfig(Class cls) { return null; }
    public static ObjectConfig getObjectConfig(String className) { return null; }
    public static ObjectConfig getObjectConfig(SailPointObject obj) { return null; }
    public List<ObjectAttribute> getObjectAttributes() { return null; }
    public Map<String, ObjectAttribute> getObjectAttributeMap() { return null; }
    public List<ObjectAttribute> getSearchableAttributes() { return null; }
    public List<ObjectAttribute> getMultiAttributeList() { return null; }
    public void add(ObjectAttribute att) {}
    public void replace(String name, ObjectAttribute attribute) {}
    public void remove(ObjectAttribute att) {}
    public ObjectAttribute getObjectAttribute(String name) { return null; }
    public String getDisplayName(String name) { return null; }
    public String getDisplayName(String name, Locale locale) { return null; }
    public ObjectAttribute getObjectAttribute(int number) { return null; }
    public Object get(String name) { return null; }
    public String getString(String name) { return null; }
    public void put(String name, Object value) {}
}
