package sailpoint.api;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import sailpoint.object.Application;
import sailpoint.object.ApprovalSet;
import sailpoint.object.Attributes;
import sailpoint.object.Filter;
import sailpoint.object.Identity;
import sailpoint.object.ProvisioningPlan;
import sailpoint.object.ProvisioningProject;
import sailpoint.object.QueryOptions;
import sailpoint.object.SailPointObject;
import sailpoint.object.WorkItem;
import sailpoint.tools.GeneralException;

/** Helpers for locking, reloading and finding stored objects. */
public class ObjectUtil {
    public ObjectUtil() {}
    public static void scrubPasswords(ApprovalSet approvalSet) {}
    public static void scrubPasswords(WorkItem workitem) {}
    public static void scrubPasswords(ProvisioningProject project) {}
    public static void scrubPasswords(Attributes<String, Object> attrs) {}
    public static void scrubPasswords(ProvisioningPlan.AttributeRequest attributeRequest) {}
    public static void scrubPasswords(ProvisioningPlan plan) {}
    public static <T extends SailPointObject> void saveDecacheAttach(SailPointContext ctx, T object)
            throws GeneralException {}
    public static <T extends SailPointObject> int removeObjects(SailPointContext context, Class<T> cls,
            QueryOptions ops) throws GeneralException { return 0; }
    public static <T extends SailPointObject> List<String> getObjectNames(List<T> objects) { return null; }
    public static <T extends SailPointObject> List<String> getObjectNames(Set<T> objects) { return null; }
    public static SailPointObject recache(SailPointContext con, SailPointObject src)
            throws GeneralException { return null; }
    public static SailPointObject recache(SailPointContext con, SailPointObject src, boolean doAttach)
            throws GeneralException { return null; }

    /** Returns the copy of an object that belongs to this session. */
    public static <T extends SailPointObject> T reattach(SailPointContext ctx, T o)
            throws GeneralException { return null; }

    public static <T extends SailPointObject> List<T> getObjects(SailPointContext context, Class<T> cls,
            Object something, boolean trustRuleReturns, boolean throwExceptions) throws GeneralException { return null; }
    public static <T extends SailPointObject> List<T> getObjects(SailPointContext context, Class<T> cls,
            Object something, boolean trustRuleReturns, boolean throwExceptions, boolean convertCSVToList) throws GeneralException { return null; }
    public static <T extends SailPointObject> List<T> getObjects(SailPointContext context, Class<T> cls,
            Object something, boolean trustRuleReturns, boolean throwExceptions, List<String> notFoundNames) throws GeneralException { return null; }
    public static <T extends SailPointObject> List<T> getObjects(SailPointContext context, Class<T> cls,
            Object something, boolean trustRuleReturns, boolean throwExceptions, boolean convertCSVToList, List<String> notFoundNames) throws GeneralException { return null; }
    public static <T extends SailPointObject> List<T> getObjects(SailPointContext context, Class<T> cls,
            Object something, boolean trustRuleReturns) throws GeneralException { return null; }
    public static <T extends SailPointObject> List<T> getObjects(SailPointContext context, Class<T> cls,
            Object something) throws GeneralException { return null; }
    public static <T extends SailPointObject> T getObject(SailPointContext context, Class<T> cls, Object something,
            boolean trustRuleReturns, boolean throwExceptions) throws GeneralException { return null; }
    public static <T extends SailPointObject> T getObject(SailPointContext context, Class<T> cls, Object something)
            throws GeneralException { return null; }
    public static Filter getFilter(SailPointContext con, Object something) throws GeneralException { return null; }
    public static SailPointObject getObject(SailPointContext con, String className, String id)
            throws GeneralException { return null; }
    public static String getIdentityFromLink(SailPointContext ctx, Application app, String instance, String nativeId)
            throws GeneralException { return null; }
    public static <T extends SailPointObject> T lockObject(SailPointContext con, Class<T> cls, String id, String name,
            String lockMode, int lockTimeout) throws GeneralException { return null; }
    public static <T extends SailPointObject> T lockObject(SailPointContext con, Class<T> cls, String id, String name,
            String lockMode) throws GeneralException { return null; }
    public static void unlockObject(SailPointContext con, SailPointObject object, String lockMode)
            throws GeneralException {}
    public static boolean isLocked(SailPointContext con, Class<? extends SailPointObject> cls, String name)
            throws GeneralException { return false; }
    public static Identity lockIdentityById(SailPointContext ctx, String id, int timeout)
            throws GeneralException { return null; }
    public static Identity lockIdentityById(SailPointContext ctx, String id) throws GeneralException { return null; }
    public static Identity lockIdentityByName(SailPointContext ctx, String name, int timeout)
            throws GeneralException { return null; }
    public static Identity lockIdentityByName(SailPointContext ctx, String name)
            throws GeneralException { return null; }

    /** Locks an identity and returns a fresh copy of it. */
    public static Identity lockIdentity(SailPointContext con, String identifier, int timeout)
            throws GeneralException { return null; }

    /** Locks an identity and returns a fresh copy of it. */
    public static Identity lockIdentity(SailPointContext con, String identifier)
            throws GeneralException { return null; }

    /** Locks an identity and returns a fresh copy of it. */
    public static Identity lockIdentity(SailPointContext con, Identity src) throws GeneralException { return null; }

    /** Releases the lock on an identity. */
    public static void unlockIdentity(SailPointContext con, Identity id) throws GeneralException {}

    @Deprecated
    public static <T extends SailPointObject> T transactionLock(SailPointContext con, Class<T> cls, String identifier)
            throws GeneralException { return null; }

    public static <T extends SailPointObject> T transactionLockById(SailPointContext con, Class<T> cls,
            String identifier) throws GeneralException { return null; }
    public static void unlockIfNecessary(SailPointContext con, Identity ident) throws GeneralException {}
    public static Filter buildWorkgroupInclusiveIdentityFilter() { return null; }
    public static Iterator<Object[]> getWorkgroupMembers(SailPointContext ctx, Identity identity, List<String> props)
            throws GeneralException { return null; }
    public static List<String> getEffectiveEmails(SailPointContext ctx, Identity identity)
            throws GeneralException { return null; }
    public static String getName(SailPointContext ctx, Class clazz, String id) throws GeneralException { return null; }
    public static String getId(SailPointContext ctx, Class clazz, String name) throws GeneralException { return null; }
    public static Object convertIdsToNames(SailPointContext context, Class<?> clazz, Object value) { return null; }
    public static Class getSailPointClass(String className) { return null; }
    public static void deleteObject(SailPointContext context, SailPointObject spObj) throws GeneralException {}
    public static List<String> getObjectIds(SailPointContext con, Class clazz, QueryOptions ops) throws GeneralException { return null; }
}
