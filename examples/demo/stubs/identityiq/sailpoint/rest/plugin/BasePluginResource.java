package sailpoint.rest.plugin;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import sailpoint.plugin.PluginContext;
import sailpoint.rest.BaseListResource;
import sailpoint.tools.GeneralException;

/** The base class for a plugin's REST resource. */
public abstract class BasePluginResource extends BaseListResource implements PluginContext {
    public BasePluginResource() {}
    public abstract String getPluginName();
    public Connection getConnection() throws GeneralException { return null; }
    protected PreparedStatement prepareStatement(Connection connection, String sql, Object... params)
            throws SQLException { return null; }
}
