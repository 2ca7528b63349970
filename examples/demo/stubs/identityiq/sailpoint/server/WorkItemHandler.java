package sailpoint.server;

/** Is told when a work item is finished or forwarded. */
public interface WorkItemHandler {
}
