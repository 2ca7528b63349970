package sailpoint.tools.xml;

import java.io.Serializable;
import sailpoint.tools.GeneralException;

/** An object that can be written as XML. */
public abstract class AbstractXmlObject implements Serializable {
    public AbstractXmlObject() {}
    public String toXml() throws GeneralException { return null; }
    public String toXml(boolean includeHeader) throws GeneralException { return null; }
    public Object deepCopy(XMLReferenceResolver res) throws GeneralException { return null; }
    public static Object parseXml(XMLReferenceResolver resolver, String xml, boolean validate)
            throws GeneralException { return null; }
    public static Object parseXml(XMLReferenceResolver resolver, String xml) throws GeneralException { return null; }
}
