package sailpoint.object;

import java.util.List;
import sailpoint.tools.xml.AbstractXmlObject;

/** Something that belongs to one account. */
public class AccountItem extends AbstractXmlObject {
    public AccountItem() {}
    public AccountItem(String name, Object value) {}
    public AccountItem(Permission perm) {}
    public AccountItem(Permission perm, Object value) {}
    public AccountItem(IdentityItem src) {}
    public void setValue(String name, Object value) {}
    public String getName() { return null; }
    public void setName(String s) {}
    public Object getValue() { return null; }
    public void setValue(Object o) {}
    public String getDisplayName() { return null; }
    public void setDisplayName(String displayName) {}
    public String getAnnotation() { return null; }
    public List<String> getValueList() { return null; }
    public void assimilate(Object value) {}
    public String getCsv() { return null; }
}
