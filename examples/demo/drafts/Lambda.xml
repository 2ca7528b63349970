<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Role Names" type="IdentityAttribute" language="beanshell">
  <Description>Lists the names of the assigned roles.</Description>
  <Source><![CDATA[
import java.util.ArrayList;
import java.util.List;

List names = new ArrayList();
identity.getAssignedRoles().forEach(role -> names.add(role.getName()));
return String.join(", ", names);
  ]]></Source>
</Rule>
