package sailpoint.object;

/** A task or report that can be run. */
public class TaskDefinition extends TaskItemDefinition implements Cloneable {
    public TaskDefinition() {}
    public void setResultAction(ResultAction a) {}
    public ResultAction getResultAction() { return null; }
    public void setResultRenderer(String s) {}
    public String getResultRenderer() { return null; }

    public enum ResultAction {
        Delete, Rename, RenameWithUID, RenameWithTimestamp, RenameNew, RenameNewWithUID,
        RenameNewWithTimestamp, Cancel
    }
}
