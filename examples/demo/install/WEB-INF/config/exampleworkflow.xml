<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <Workflow name="Example Manager Approval" libraries="Identity" explicitTransitions="true">
    <Description>Asks an identity's manager, and logs a yes.</Description>
    <Variable name="identityName" input="true" required="true"/>
    <RuleLibraries>
      <Reference class="sailpoint.object.Rule" name="Workflow Library"/>
    </RuleLibraries>
    <Step name="Ask">
      <Approval owner="script:managerNameOf((String) identityName)" send="identityName">
        <Arg name="workItemDescription" value="A request for $(identityName)"/>
      </Approval>
      <Transition to="Record" when="ref:approved"/>
      <Transition to="Stop"/>
    </Step>
    <Step name="Record" action="call:log">
      <Arg name="message" value="Approved for $(identityName)"/>
      <Transition to="Stop"/>
    </Step>
    <Step name="Stop"/>
  </Workflow>
</sailpoint>
