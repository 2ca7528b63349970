<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <EmailTemplate name="Example Welcome">
    <Description>Tells a manager that a new account is ready.</Description>
    <Subject>An account for $identityName is ready</Subject>
    <Body>$identityName can now sign in to $applicationName.</Body>
    <Signature>
      <Inputs>
        <Argument name="identityName" type="string"/>
        <Argument name="applicationName" type="string"/>
      </Inputs>
    </Signature>
  </EmailTemplate>
</sailpoint>
