package sailpoint.plugin;

import java.sql.Connection;
import sailpoint.api.SailPointContext;
import sailpoint.tools.GeneralException;

/** Gives a plugin its settings and its database. */
public interface PluginContext {
    String getPluginName();
    Connection getConnection() throws GeneralException;
    default String getSettingString(String settingName) { return null; }
    default boolean getSettingBool(String settingName) { return false; }
    default int getSettingInt(String settingName) { return 0; }
    default long getSettingLong(String settingName) { return 0; }
    default String getSettingSecret(SailPointContext context, String settingName)
            throws GeneralException { return null; }
}
