<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Directory Customization" type="ResourceObjectCustomization" language="beanshell">
  <Description>Skips machine accounts and flags those of services.</Description>
  <Source><![CDATA[
String accountName = object.getStringAttribute("sAMAccountName");
if (accountName == null) {
    return object;
}
if (accountName.endsWith("$")) {
    return null;
}
object.put("serviceAccount", Boolean.valueOf(accountName.startsWith("svc-")));
return object;
  ]]></Source>
</Rule>
