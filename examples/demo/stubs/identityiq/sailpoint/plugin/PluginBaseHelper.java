package sailpoint.plugin;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import sailpoint.api.SailPointContext;
import sailpoint.tools.GeneralException;

/** Reads a plugin's settings from outside the plugin. */
public class PluginBaseHelper {
    PluginBaseHelper() {}

    public static Connection getConnection() throws GeneralException { return null; }
    public static String getSettingString(String pluginName, String settingName) { return null; }
    public static boolean getSettingBool(String pluginName, String settingName) { return false; }
    public static int getSettingInt(String pluginName, String settingName) { return 0; }
    public static long getSettingLong(String pluginName, String settingName) { return 0; }
    public static String getSettingSecret(SailPointContext context, String pluginName, String settingName)
            throws GeneralException { return null; }
    public static PreparedStatement prepareStatement(Connection connection, String sql, Object... params)
            throws SQLException { return null; }
}
