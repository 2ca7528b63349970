<?xml version='1.0' encoding='UTF-8'?>
<Rule name="Upper Case Surname" type="IdentityAttribute" language="beanshell">
  <Description>Writes the surname in capitals.</Description>
  <Source><![CDATA[
String surname = identity.getLastname();
return surname == null ? null : surname.toUpperCase(java.util.Locale.ROOT);
  ]]></Source>
</Rule>
