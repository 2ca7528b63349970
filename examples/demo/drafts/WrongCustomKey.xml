<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Leavers Unit" language="beanshell">
  <Description>Gives the unit that leavers are moved to.</Description>
  <Source><![CDATA[
import sailpoint.object.Custom;

Custom settings = context.getObjectByName(Custom.class, "Demo Settings");
return settings == null ? null : settings.getString("leaverUnit");
  ]]></Source>
</Rule>
