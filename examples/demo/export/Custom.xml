<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Custom PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Custom name="Demo Settings">
  <Attributes>
    <Map>
      <entry key="directoryApplication" value="Corporate Directory"/>
      <entry key="leaversUnit" value="OU=Leavers,DC=example,DC=com"/>
      <entry key="fallbackApprover" value="Identity Team"/>
      <entry key="defaultRegion" value="Europe"/>
    </Map>
  </Attributes>
</Custom>
