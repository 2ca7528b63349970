<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE EmailTemplate PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<EmailTemplate name="Mover Notice">
  <Description>Tells the identity team that someone has changed department.</Description>
  <Subject>$identityName has moved</Subject>
  <Body>$identityName now works in another department. Please review their access.</Body>
  <Signature>
    <Inputs>
      <Argument name="identityName" type="string"/>
    </Inputs>
  </Signature>
</EmailTemplate>
