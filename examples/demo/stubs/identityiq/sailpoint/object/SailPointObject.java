package sailpoint.object;

import java.io.Serializable;
import java.util.Date;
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
}
