package sailpoint.api;

import sailpoint.object.Application;
import sailpoint.object.ManagedAttribute;
import sailpoint.object.ProvisioningPlan;
import sailpoint.object.ResourceObject;
import sailpoint.tools.GeneralException;

/** Finds entries of the entitlement catalog. */
public class ManagedAttributer {
    public ManagedAttributer(SailPointContext context) {}
    public static int count(SailPointContext con, ManagedAttribute src) throws GeneralException { return 0; }
    public static int count(SailPointContext con, Application app, String objectType)
            throws GeneralException { return 0; }
    public static int count(SailPointContext con, Application app, String name, String value)
            throws GeneralException { return 0; }
    public static int count(SailPointContext con, Application app, String name, String value, String objectType)
            throws GeneralException { return 0; }

    @Deprecated
    public static ManagedAttribute get(SailPointContext con, String appid, boolean permission, String name,
            String value) throws GeneralException { return null; }

    public static ManagedAttribute get(SailPointContext con, String appid, boolean permission, String name,
            String value, String objectType) throws GeneralException { return null; }

    @Deprecated
    public static ManagedAttribute get(SailPointContext con, Application app, boolean permission, String name,
            String value) throws GeneralException { return null; }

    public static ManagedAttribute get(SailPointContext con, Application app, boolean permission, String name,
            String value, String objectType) throws GeneralException { return null; }
    public static ManagedAttribute get(SailPointContext con, String appid, String name, String value)
            throws GeneralException { return null; }
    public static ManagedAttribute get(SailPointContext con, Application app, String name, String value)
            throws GeneralException { return null; }
    public static ManagedAttribute get(SailPointContext con, String appid, String target)
            throws GeneralException { return null; }
    public static ManagedAttribute get(SailPointContext con, ProvisioningPlan.ObjectRequest req, Application app)
            throws GeneralException { return null; }
    public static ManagedAttribute get(SailPointContext con, ProvisioningPlan.ObjectRequest req)
            throws GeneralException { return null; }
    public static ManagedAttribute get(SailPointContext con, Application app, String groupAttribute, ResourceObject obj)
            throws GeneralException { return null; }
    public int getTotalCreated() { return 0; }
    public static String getDescription(ManagedAttribute att) { return null; }
}
