<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Manager Email" type="IdentityAttribute" language="beanshell">
  <Description>Copies the manager's mail address.</Description>
  <Source><![CDATA[
import sailpoint.object.Identity;

Identity manager = context.getIdentityByName(identity.getStringAttribute("managerName"));
if (manager == null) {
    return identity.getEmailAddress();
}
return manager.getEmail();
  ]]></Source>
</Rule>
