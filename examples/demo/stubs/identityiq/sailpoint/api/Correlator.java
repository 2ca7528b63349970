package sailpoint.api;

import sailpoint.object.Application;
import sailpoint.object.Identity;
import sailpoint.object.Link;
import sailpoint.tools.GeneralException;

/** Finds the identity or account that matches an attribute value. */
public class Correlator {
    public static final String RULE_RETURN_LINK_IDENTITY = "linkIdentity";
    public static final String RULE_RETURN_LINK_ATTRIBUTE = "linkAttributeName";
    public static final String RULE_RETURN_LINK_ATTRIBUTE_VALUE = "linkAttributeValue";
    public static final String RULE_RETURN_GROUP = "group";
    public static final String RULE_RETURN_GROUP_ATTRIBUTE = "groupAttributeName";
    public static final String RULE_RETURN_GROUP_ATTRIBUTE_VALUE = "groupAttributeValue";

    public Correlator(SailPointContext context) {}
    public void setContext(SailPointContext context) {}
    public Link findLinkByNativeIdentity(Application app, String instance, String nativeIdentity)
            throws GeneralException { return null; }
    public Identity findIdentityByAttribute(String attrName, String attrValue) throws GeneralException { return null; }
}
