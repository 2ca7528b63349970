<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE IdentityTrigger PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<IdentityTrigger name="Department Change" type="AttributeChange" attributeName="department">
  <Description>Starts the mover workflow.</Description>
  <HandlerParameters>
    <Attributes>
      <Map>
        <entry key="workflow" value="Demo Mover"/>
      </Map>
    </Attributes>
  </HandlerParameters>
</IdentityTrigger>
