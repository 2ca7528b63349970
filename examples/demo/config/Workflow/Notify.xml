<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Workflow PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Workflow name="Demo Notify" type="Subprocess">
  <Description>Sends the notice about a mover.</Description>
  <Variable name="identityName" input="true" required="true"/>
  <Variable name="recipient" input="true" required="true"/>
  <Step name="Send" action="call:sendEmail">
    <Arg name="template" value="Mover Notice"/>
    <Arg name="to" value="ref:recipient"/>
    <Arg name="identityName" value="ref:identityName"/>
  </Step>
</Workflow>
