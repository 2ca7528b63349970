package sailpoint.object;

import java.util.List;
import sailpoint.tools.GeneralException;

/** Turns names and ids into objects. */
public interface Resolver {
    <T extends SailPointObject> T getObjectById(Class<T> cls, String id) throws GeneralException;
    <T extends SailPointObject> T getObjectByName(Class<T> cls, String name) throws GeneralException;
    <T extends SailPointObject> T getObject(Class<T> cls, String idOrName) throws GeneralException;
    <T extends SailPointObject> T getObject(Class<T> cls, QueryOptions queryOptions) throws GeneralException;
    <T extends SailPointObject> List<T> getObjects(Class<T> cls, QueryOptions ops) throws GeneralException;
    <T extends SailPointObject> int countObjects(Class<T> cls, QueryOptions ops) throws GeneralException;
}
