<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE IdentityTrigger PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<IdentityTrigger name="Leaver" type="AttributeChange" attributeName="inactive">
  <Description>Starts the leaver workflow.</Description>
  <HandlerParameters>
    <Attributes>
      <Map>
        <entry key="workflow" value="Demo Leavers"/>
      </Map>
    </Attributes>
  </HandlerParameters>
</IdentityTrigger>
