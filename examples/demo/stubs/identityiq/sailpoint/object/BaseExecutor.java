package sailpoint.object;

/** A job that can be told to stop. */
public interface BaseExecutor {
    boolean terminate();
}
