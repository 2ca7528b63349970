package sailpoint.api;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import sailpoint.object.Filter;
import sailpoint.object.QueryOptions;
import sailpoint.object.Resolver;
import sailpoint.object.SailPointObject;
import sailpoint.tools.GeneralException;

/** Loads, searches and saves objects within a transaction. */
public interface PersistenceManager extends Resolver {
    String LOCK_TYPE = "lockType";
    String LOCK_TYPE_TRANSACTION = "transaction";
    String LOCK_TYPE_PERSISTENT = "persistent";

    Object clone() throws CloneNotSupportedException;
    void startTransaction() throws GeneralException;

    /** Writes all pending changes. */
    void commitTransaction() throws GeneralException;

    /** Drops all pending changes. */
    void rollbackTransaction() throws GeneralException;

    void close() throws GeneralException;

    /**
     * Loads the object that has an id.
     *
     * @return the object, or {@code null} when there is none
     */
    <T extends SailPointObject> T getObjectById(Class<T> cls, String id) throws GeneralException;

    /**
     * Loads the object that has a name.
     *
     * @param cls the class to look in
     * @param name the name to look for
     * @return the object, or {@code null} when there is none
     * @throws GeneralException when the database cannot be read
     */
    <T extends SailPointObject> T getObjectByName(Class<T> cls, String name) throws GeneralException;

    /** Releases a lock. */
    <T extends SailPointObject> void unlockObject(T object) throws GeneralException;

    /** Loads the only match, and fails when there are several. */
    <T extends SailPointObject> T getUniqueObject(T example) throws GeneralException;

    /** Loads the only match, and fails when there are several. */
    <T extends SailPointObject> T getUniqueObject(Class<T> cls, Filter f) throws GeneralException;

    /** Marks an object to be written at the next commit. */
    void saveObject(SailPointObject obj) throws GeneralException;

    void importObject(SailPointObject obj) throws GeneralException;

    /** Deletes one row, and leaves references to it alone. */
    void removeObject(SailPointObject obj) throws GeneralException;

    <T extends SailPointObject> void removeObjects(Class<T> cls, QueryOptions ops) throws GeneralException;

    /** Loads all matches at once. For many objects, prefer {@code search}. */
    <T extends SailPointObject> List<T> getObjects(Class<T> cls) throws GeneralException;

    /** Loads all matches at once. For many objects, prefer {@code search}. */
    <T extends SailPointObject> List<T> getObjects(Class<T> cls, QueryOptions ops) throws GeneralException;

    <T extends SailPointObject> T getObject(Class<T> cls, QueryOptions queryOptions) throws GeneralException;

    /** Counts the matches without loading them. */
    int countObjects(Class cls, QueryOptions options) throws GeneralException;

    /** Opens a cursor over the matches. Read it to its end, or pass it to {@code Util.flushIterator}. */
    <T extends SailPointObject> Iterator<T> search(Class<T> cls, QueryOptions options) throws GeneralException;

    /** Opens a cursor over the matches. Read it to its end, or pass it to {@code Util.flushIterator}. */
    <T extends SailPointObject> Iterator<Object[]> search(Class<T> cls, QueryOptions options, String properties)
            throws GeneralException;

    /** Opens a cursor over the matches. Read it to its end, or pass it to {@code Util.flushIterator}. */
    <T extends SailPointObject> Iterator<Object[]> search(Class<T> cls, QueryOptions options, List<String> properties)
            throws GeneralException;

    /** Opens a cursor over the matches. Read it to its end, or pass it to {@code Util.flushIterator}. */
    Iterator search(String query, Map<String, Object> args, QueryOptions ops) throws GeneralException;

    /** Brings an object from another session into this one. */
    void attach(SailPointObject object) throws GeneralException;

    /** Makes the session forget what it has loaded. */
    void decache(SailPointObject obj) throws GeneralException;

    /** Makes the session forget what it has loaded. */
    void decache() throws GeneralException;

    void reconnect() throws GeneralException;
}
