<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Workflow PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Workflow name="Demo Leaver" type="IdentityLifecycle" libraries="Identity" explicitTransitions="true">
  <Description>Asks the manager, then disables a leaver's directory accounts.</Description>
  <Variable name="identityName" input="true" required="true"/>
  <Variable name="approver"/>
  <Variable name="reason"/>
  <Variable name="plan"/>
  <Variable name="project"/>
  <RuleLibraries>
    <Reference class="sailpoint.object.Rule" name="Demo Library"/>
  </RuleLibraries>
  <Step name="Start" icon="Start">
    <Transition to="Find Approver"/>
  </Step>
  <Step name="Find Approver" resultVariable="approver">
    <Script>
      <Source><![CDATA[
import sailpoint.object.Identity;

Identity leaver = context.getObjectByName(Identity.class, (String) identityName);
Identity manager = leaver == null ? null : leaver.getManager();
return manager == null ? setting("fallbackApprover", "spadmin") : manager.getName();
      ]]></Source>
    </Script>
    <Transition to="Approve"/>
  </Step>
  <Step name="Approve" icon="Approval">
    <Approval owner="ref:approver" send="identityName" return="reason">
      <Arg name="workItemForm" value="Leaver Approval Form"/>
      <Arg name="workItemDescription" value="Confirm that $(identityName) has left"/>
    </Approval>
    <Transition to="Build Plan" when="ref:approved"/>
    <Transition to="Stop"/>
  </Step>
  <Step name="Build Plan" resultVariable="plan">
    <Script>
      <Source><![CDATA[
import java.util.List;
import sailpoint.api.IdentityService;
import sailpoint.object.Application;
import sailpoint.object.Identity;
import sailpoint.object.Link;
import sailpoint.object.ProvisioningPlan;
import sailpoint.object.ProvisioningPlan.AccountRequest;
import sailpoint.tools.GeneralException;

Identity leaver = context.getObjectByName(Identity.class, (String) identityName);
Application directory = context.getObjectByName(Application.class, "Corporate Directory");
if (leaver == null || directory == null) {
    throw new GeneralException("The leaver or the directory no longer exists.");
}

ProvisioningPlan changes = new ProvisioningPlan();
changes.setIdentity(leaver);
List accounts = new IdentityService(context).getLinks(leaver, directory);
if (accounts != null) {
    for (Link account : accounts) {
        changes.add(new AccountRequest(AccountRequest.Operation.Disable, directory.getName(),
                account.getInstance(), account.getNativeIdentity()));
    }
}
return changes;
      ]]></Source>
    </Script>
    <Transition to="Compile"/>
  </Step>
  <Step name="Compile" action="call:compileProvisioningProject" resultVariable="project">
    <Arg name="identityName" value="ref:identityName"/>
    <Arg name="plan" value="ref:plan"/>
    <Transition to="Provision"/>
  </Step>
  <Step name="Provision" action="call:provisionProject" icon="Provision">
    <Arg name="project" value="ref:project"/>
    <Transition to="Stop"/>
  </Step>
  <Step name="Stop" icon="Stop"/>
</Workflow>
