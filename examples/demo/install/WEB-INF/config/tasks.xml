<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <TaskDefinition name="Run Rule" type="Generic" executor="sailpoint.task.RuleExecutor" template="true">
    <Description>Runs one rule.</Description>
    <Signature>
      <Inputs>
        <Argument name="ruleName" type="Rule" required="true"/>
        <Argument name="ruleConfig" type="string"/>
      </Inputs>
    </Signature>
  </TaskDefinition>
</sailpoint>
