package sailpoint.api;

import sailpoint.object.Attributes;
import sailpoint.object.Identity;
import sailpoint.object.ProvisioningPlan;
import sailpoint.object.ProvisioningProject;
import sailpoint.object.Source;
import sailpoint.tools.GeneralException;

/** Expands a plan into a project and sends it to the target systems. */
public class Provisioner {
    public Provisioner(SailPointContext con) {}
    public Provisioner(SailPointContext con, ProvisioningProject proj) {}
    public Provisioner(SailPointContext con, Attributes<String, Object> args) {}
    public static boolean isArgument(String name) { return false; }
    public void setArgument(String name, Object o) {}
    public void setTransactionLock(boolean b) {}
    public void setRequester(String s) {}
    public void setSource(String s) {}
    public void setSource(Source s) {}
    public void setNoLocking(boolean b) {}

    /** Works out what a plan needs, and changes nothing. */
    public ProvisioningProject compile(ProvisioningPlan masterPlan, Attributes<String, Object> scriptArgs)
            throws GeneralException { return null; }

    /** Works out what a plan needs, and changes nothing. */
    public ProvisioningProject compile(ProvisioningPlan masterPlan) throws GeneralException { return null; }

    public ProvisioningProject recompile(ProvisioningProject project, Attributes<String, Object> scriptArgs)
            throws GeneralException { return null; }

    /** Works out what a plan needs, and changes nothing. */
    @Deprecated
    public ProvisioningProject compile(Identity identity, ProvisioningPlan masterPlan, boolean forceAll)
            throws GeneralException { return null; }

    public ProvisioningProject getProject() { return null; }
    public ProvisioningPlan getUnmanagedPlan() { return null; }
    public ProvisioningPlan getUnmanagedPlan(String trackingId) { return null; }

    /** Carries out the changes. */
    public void execute() throws GeneralException {}

    /** Carries out the changes. */
    public void execute(ProvisioningProject project) throws GeneralException {}

    /** Carries out the changes. */
    public void execute(ProvisioningPlan masterPlan) throws GeneralException {}

    /** Carries out the changes. */
    public void execute(ProvisioningPlan masterPlan, Attributes<String, Object> scriptArgs) throws GeneralException {}
}
