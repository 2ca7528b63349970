package sailpoint.workflow;

/** The base class for a library of workflow actions of one's own. */
public class WorkflowLibrary {}
