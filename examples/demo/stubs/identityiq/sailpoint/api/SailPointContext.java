package sailpoint.api;

import java.sql.Connection;
import sailpoint.object.Configuration;
import sailpoint.object.EmailOptions;
import sailpoint.object.EmailTemplate;
import sailpoint.object.RuleRunner;
import sailpoint.tools.EmailException;
import sailpoint.tools.GeneralException;
import sailpoint.tools.xml.XMLReferenceResolver;

/** The session through which a script reads and writes objects. Every rule gets one as {@code context}. */
public interface SailPointContext extends PersistenceManager, RuleRunner, XMLReferenceResolver {
    SailPointContext getContext();

    /** Returns the session's own connection. Do not close it. */
    Connection getJdbcConnection() throws GeneralException;

    /** @deprecated Use {@link #getJdbcConnection()}. */
    @Deprecated
    Connection getConnection() throws GeneralException;

    boolean isClosed();

    /** Returns the name under which changes are audited. */
    String getUserName();

    void setScopeResults(boolean scopeResults);
    boolean getScopeResults();

    /** Returns the system configuration. */
    Configuration getConfiguration() throws GeneralException;

    /** Encrypts a value with the current key. */
    String encrypt(String src) throws GeneralException;

    /** Encrypts a value with the current key. */
    String encrypt(String src, boolean checkForEncrypted) throws GeneralException;

    /** Returns the clear text of an encrypted value. */
    String decrypt(String src) throws GeneralException;

    /** Fills in a template and sends it. */
    void sendEmailNotification(EmailTemplate template, EmailOptions options) throws GeneralException, EmailException;

    void setProperty(String name, Object value);
    Object getProperty(String name);
}
