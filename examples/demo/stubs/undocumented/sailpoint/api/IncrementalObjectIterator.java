package sailpoint.api;

import java.util.Iterator;
import java.util.List;
import sailpoint.object.QueryOptions;
import sailpoint.object.SailPointObject;

/** Reads the ids of all matches first, then loads one object at a time. */
public class IncrementalObjectIterator<E extends SailPointObject> implements Iterator<E> {
    public IncrementalObjectIterator(SailPointContext context, Class<E> cls, QueryOptions options) {}
    public IncrementalObjectIterator(SailPointContext context, Class<E> cls, List<String> ids) {}
    public boolean hasNext() { return false; }
    public E next() { return null; }
}
