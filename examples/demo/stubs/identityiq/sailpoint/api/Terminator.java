package sailpoint.api;

import sailpoint.object.QueryOptions;
import sailpoint.object.SailPointObject;
import sailpoint.object.Visitor;
import sailpoint.tools.GeneralException;

/** Deletes an object together with the references to it. */
public class Terminator extends Visitor {
    public Terminator(SailPointContext con) {}
    public void setNoLocking(boolean b) {}

    /** Deletes an object, and commits. */
    public void deleteObject(SailPointObject obj) throws GeneralException {}

    public void deleteObjects(Class<? extends SailPointObject> cls, QueryOptions ops) throws GeneralException {}
}
