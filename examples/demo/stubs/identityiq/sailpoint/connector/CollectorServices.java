package sailpoint.connector;

import java.util.Map;
import sailpoint.object.Attributes;
import sailpoint.tools.GeneralException;
import sailpoint.tools.xml.AbstractXmlObject;

/** Gives a connector its settings. */
public class CollectorServices {
    public CollectorServices(Attributes<String, Object> config) {}
    public Object getAttribute(String name) { return null; }
    public String getStringAttribute(String name) { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attributes) {}

    @Deprecated
    public Object runRule(String ruleName, Map<String, Object> ruleContext) throws GeneralException { return null; }

    public String toXml(AbstractXmlObject obj) { return null; }
    public String toXml(Map map) { return null; }
}
