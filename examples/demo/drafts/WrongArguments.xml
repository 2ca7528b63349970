<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Default Region" type="IdentityAttribute" language="beanshell">
  <Description>Reads the default region from the settings.</Description>
  <Source><![CDATA[
import sailpoint.object.Custom;

Custom settings = context.getObjectByName("Demo Settings");
return settings == null ? null : settings.getString("defaultRegion");
  ]]></Source>
</Rule>
