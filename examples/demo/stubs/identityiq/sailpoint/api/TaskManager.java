package sailpoint.api;

import java.util.Map;
import sailpoint.object.Attributes;
import sailpoint.object.TaskDefinition;
import sailpoint.object.TaskResult;
import sailpoint.object.TaskSchedule;
import sailpoint.server.WorkItemHandler;
import sailpoint.tools.GeneralException;

/** Starts and stops tasks. */
public class TaskManager implements WorkItemHandler {
    public TaskManager() {}
    public TaskManager(SailPointContext con) {}
    public void setLauncher(String s) {}
    public void runNow(TaskSchedule sched) throws GeneralException {}
    public void run(String name, Attributes<String, Object> args) throws GeneralException {}
    public TaskSchedule run(TaskDefinition def, Map<String, Object> args) throws GeneralException { return null; }
    public TaskResult runWithResult(TaskDefinition def, Map<String, Object> args)
            throws GeneralException { return null; }
    public TaskResult runSync(String defName, Map<String, Object> args) throws GeneralException { return null; }
    public TaskResult runSync(TaskDefinition def, Map<String, Object> args) throws GeneralException { return null; }
    public TaskResult runSync(TaskSchedule schedule, Map<String, Object> schedArgs)
            throws GeneralException { return null; }
    public TaskResult runSync(TaskSchedule schedule, TaskDefinition definition, TaskResult result, Attributes<String,
            Object> args) throws GeneralException { return null; }
    public boolean terminate(TaskResult result) throws GeneralException { return false; }
    public void terminate(TaskSchedule sched) throws GeneralException {}
}
