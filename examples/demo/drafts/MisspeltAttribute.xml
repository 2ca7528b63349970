<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Cost Centre" type="IdentityAttribute" language="beanshell">
  <Description>Derives the cost centre from the department.</Description>
  <Source><![CDATA[
return "CC-" + identity.getAttribute("departement");
  ]]></Source>
</Rule>
