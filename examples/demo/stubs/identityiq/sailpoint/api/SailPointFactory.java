package sailpoint.api;

import sailpoint.object.SailPointObject;
import sailpoint.tools.GeneralException;

/** Hands out contexts, one current context for each thread. */
public class SailPointFactory {
    SailPointFactory() {}

    public static SailPointContext createContext() throws GeneralException { return null; }
    public static SailPointContext createContext(Class<? extends SailPointObject> scope)
            throws GeneralException { return null; }
    public static SailPointContext pushContext() throws GeneralException { return null; }
    public static void popContext(SailPointContext prev) throws GeneralException {}
    public static SailPointContext createContext(String user) throws GeneralException { return null; }

    /** Makes a context with a transaction of its own, which the caller must release. */
    public static SailPointContext createPrivateContext() throws GeneralException { return null; }

    /** Makes a context with a transaction of its own, which the caller must release. */
    public static SailPointContext createPrivateContext(Class<? extends SailPointObject> scope)
            throws GeneralException { return null; }

    /** Closes a private context. */
    public static void releasePrivateContext(SailPointContext context) throws GeneralException {}

    /** Returns this thread's context. */
    public static SailPointContext getCurrentContext() throws GeneralException { return null; }

    public static void releaseContext(SailPointContext context, boolean publishMeters) throws GeneralException {}
    public static void releaseContext(SailPointContext context) throws GeneralException {}
    public static void setContext(SailPointContext ctxt) {}
}
