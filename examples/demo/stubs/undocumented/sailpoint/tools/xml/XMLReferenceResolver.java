package sailpoint.tools.xml;

import sailpoint.tools.GeneralException;

/** Finds the objects that references in XML name. */
public interface XMLReferenceResolver {
    Object getReferencedObject(String className, String id, String name) throws GeneralException;
}
