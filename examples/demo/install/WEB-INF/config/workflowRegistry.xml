<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <WorkflowRegistry name="Workflow Registry">
    <Callables>
      <WorkflowCallable name="sendEmail">
        <RequiredArguments>
          <Argument name="template"/>
          <Argument name="to"/>
          <Argument name="cc"/>
          <Argument name="subject"/>
        </RequiredArguments>
      </WorkflowCallable>
    </Callables>
  </WorkflowRegistry>
  <Workflow name="Notify Both">
    <Variable name="notice" input="true"/>
    <Step name="Tell the launcher" action="call:sendEmail">
      <Arg name="template" value="ref:notice"/>
      <Arg name="to" value="launcher@example.com"/>
      <Transition to="Tell the desk"/>
    </Step>
    <Step name="Tell the desk" action="call:sendEmail">
      <Arg name="template" value="ref:notice"/>
      <Arg name="to" value="desk@example.com"/>
    </Step>
  </Workflow>
</sailpoint>
