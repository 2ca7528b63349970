package sailpoint;

/** Tells which release is running. */
public class Version {
    Version() {}

    public static String getVersion() { return null; }
    public static String getPatchLevel() { return null; }
    public static String getFullVersion() { return null; }
}
