package sailpoint.object;

import java.util.Map;
import sailpoint.tools.GeneralException;

/** When a task runs, and with which arguments. */
public class TaskSchedule extends SailPointObject implements Cloneable {
    public TaskSchedule() {}
    public String getDescription() { return null; }
    public void setDescription(String s) {}
    public Map<String, Object> getArguments() { return null; }
    public void setArguments(Map<String, Object> args) {}
    public State getState() { return null; }
    public void setState(State s) {}
    public String getArgument(String name) { return null; }
    public void setArgument(String name, String value) {}
    public void setLauncher(String value) {}
    public String getLauncher() { return null; }
    public TaskDefinition getDefinition() { return null; }
    public TaskDefinition getDefinition(Resolver r) throws GeneralException { return null; }
    public TaskResult getLatestResult() throws GeneralException { return null; }

    public enum State {
        Suspended, Ready, Executing, Terminated, Error
    }
}
