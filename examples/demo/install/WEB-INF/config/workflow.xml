<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <Workflow name="Identity Refresh" type="IdentityRefresh" handler="sailpoint.api.StandardWorkflowHandler" libraries="Identity">
    <Description>Refreshes one identity.</Description>
    <Variable name="identityName" input="true" required="true"/>
    <Step name="Refresh" action="call:refreshIdentity">
      <Arg name="identityName" value="ref:identityName"/>
    </Step>
  </Workflow>
</sailpoint>
