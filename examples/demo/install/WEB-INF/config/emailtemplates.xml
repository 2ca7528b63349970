<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <EmailTemplate name="Work Item Reminder">
    <Description>Sent while a work item waits.</Description>
    <Subject>Still open: $workItemName</Subject>
    <Body>The work item "$workItemName" still needs your decision.</Body>
    <Signature>
      <Inputs>
        <Argument name="workItemName" type="string"/>
      </Inputs>
    </Signature>
  </EmailTemplate>
</sailpoint>
