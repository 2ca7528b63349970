package sailpoint.server;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import sailpoint.plugin.PluginContext;
import sailpoint.tools.GeneralException;

/** The base class for a plugin's background service. */
public abstract class BasePluginService extends Service implements PluginContext {
    public BasePluginService() {}
    public abstract String getPluginName();
    public Connection getConnection() throws GeneralException { return null; }
    protected PreparedStatement prepareStatement(Connection connection, String sql, Object... params)
            throws SQLException { return null; }
}
