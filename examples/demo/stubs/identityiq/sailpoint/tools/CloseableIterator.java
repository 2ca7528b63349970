package sailpoint.tools;

/** An iterator that holds a resource until it is closed. */
public interface CloseableIterator<E> {
    boolean hasNext();
    E next();
    void close();
}
