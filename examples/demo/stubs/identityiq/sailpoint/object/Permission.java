package sailpoint.object;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import sailpoint.tools.Message;

/** Rights on a target. */
public class Permission implements Cloneable, Serializable, Comparable<Permission> {
    public Permission() {}
    public Permission(String rights, String target) {}
    public Permission(List<String> rights, String target) {}
    public Permission(Permission src) {}
    public Permission(List<String> rights, String target, Map<String, Object> attributes) {}
    public String getTarget() { return null; }
    public void setTarget(String att) {}
    public String getRights() { return null; }
    public void setRights(String s) {}
    public void setRights(List<String> l) {}
    public String getAnnotation() { return null; }
    public Map<String, Object> getAttributes() { return null; }
    public void setAttributes(Map<String, Object> attributes) {}
    public Object clone() { return null; }
    public int compareTo(Permission perm) { return 0; }
    public Message getMessage() { return null; }
    public String getLocalizedMessage() { return null; }
    public String getLocalizedMessage(Locale locale, TimeZone timezone) { return null; }
    public static List<Permission> clone(List<Permission> perms) { return null; }
    public boolean hasRight(String name) { return false; }
    public void setAttribute(String name, Object value) {}
    public Object getAttribute(String name) { return null; }
    public String getStringAttribute(String name) { return null; }
}
