package sailpoint.object;

import java.util.List;

/** The entitlements that a role stands for on one application. */
public class Profile extends SailPointObject implements Cloneable, Certifiable {
    public Profile() {}
    public Bundle getBundle() { return null; }
    public Application getApplication() { return null; }
    public void setApplication(Application r) {}
    public List<Filter> getConstraints() { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> a) {}
    public void setAttribute(String name, Object value) {}
    public Object getAttribute(String name) { return null; }
}
