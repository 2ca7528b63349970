package sailpoint.object;

import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A map whose getters convert values to the type asked for. */
public class Attributes<K, V> extends HashMap<K, V> {
    public Attributes() {}
    public Attributes(int initialCapacity) {}
    public Attributes(int initialCapacity, float loadFactor) {}
    public Attributes(Map<? extends K, ? extends V> map) {}
    public Map<K, V> getMap() { return null; }
    public void setMap(Map<K, V> map) {}
    public void putClean(K key, V value) {}
    public boolean getBoolean(String attributeName) { return false; }
    public boolean getBoolean(String attributeName, boolean defaultValue) { return false; }
    public List getList(String attributeName) { return null; }
    public List getList(String attributeName, boolean csvToList) { return null; }
    public List<String> getStringList(String name) { return null; }
    public String getString(String attributeName) { return null; }
    public int getInt(String attributeName) { return 0; }
    public int getInt(String attributeName, int defaultValue) { return 0; }
    public Long getLong(String attributeName) { return null; }
    public Date getDate(String attributeName) { return null; }
    public List<String> getKeys() { return null; }
}
