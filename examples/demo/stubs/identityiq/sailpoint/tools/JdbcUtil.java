package sailpoint.tools;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;

/** Helpers for plain JDBC. */
public class JdbcUtil {
    public static final String ARG_TYPE = "type";
    public static final String ARG_DRIVER_CLASS = "driverClass";
    public static final String ARG_DRIVER_PREFIX = "driverPrefix";
    public static final String ARG_URL = "url";
    public static final String ARG_HOST = "host";
    public static final String ARG_PORT = "port";
    public static final String ARG_DATABASE = "database";
    public static final String ARG_USER = "user";
    public static final String ARG_PASSWORD = "password";
    public static final String ARG_SQL = "sql";
    public static final String ARG_ARG2 = "arg2";
    public static final String ARG_ARG3 = "arg3";

    public JdbcUtil() {}
    public static Connection getConnection(Map args) throws GeneralException { return null; }
    public static Connection getConnection(String driverClass, String driverPrefix, String url, String user,
            String password) throws GeneralException { return null; }
    public static Connection getConnection(String driverClass, String driverPrefix, String url, String user,
            String password, Properties additionalProperties) throws GeneralException { return null; }
    public static void closeConnection(Connection con) {}
    public static void closeStatement(Statement stmt) {}
    public static void closeResult(ResultSet res) {}
    public static boolean isOracle(PreparedStatement ps) throws SQLException { return false; }
    public static boolean isOracle(Connection connection) throws SQLException { return false; }
}
