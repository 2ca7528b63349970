<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Workflow PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Workflow name="Demo Mover" type="IdentityLifecycle">
  <Description>Asks for a review of someone who has changed department.</Description>
  <Variable name="identityName" input="true" required="true"/>
  <Step name="Notify">
    <Arg name="identityName" value="ref:identityName"/>
    <Arg name="recipient" value="identity-team@example.com"/>
    <WorkflowRef>
      <Reference class="sailpoint.object.Workflow" name="Demo Notify"/>
    </WorkflowRef>
  </Step>
</Workflow>
