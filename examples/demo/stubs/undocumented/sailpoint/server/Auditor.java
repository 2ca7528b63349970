package sailpoint.server;

import sailpoint.object.AuditEvent;

/** Writes to the audit log. */
public class Auditor {
    public static boolean isEnabled(String action) { return false; }
    public static void log(AuditEvent event) {}
}
