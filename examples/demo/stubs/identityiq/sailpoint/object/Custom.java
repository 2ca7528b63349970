package sailpoint.object;

import java.util.List;

/** A named map in which a deployment keeps its own settings. */
public class Custom extends SailPointObject implements Cloneable {
    public Custom() {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> a) {}

    /** Returns the value of a key, or {@code null}. */
    public Object get(String name) { return null; }

    public void put(String name, Object value) {}
    public void put(String name, int value) {}
    public String getString(String name) { return null; }
    public int getInt(String name) { return 0; }
    public long getLong(String name) { return 0; }
    public boolean getBoolean(String name) { return false; }
    public boolean getBoolean(String name, boolean dflt) { return false; }
    public List getList(String name) { return null; }
    public void remove(String name) {}
    public boolean containsAttribute(String name) { return false; }
    public Object clone() throws CloneNotSupportedException { return null; }
}
