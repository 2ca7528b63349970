<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Correlation By Manager Name" type="Correlation" language="beanshell">
  <Description>Matches an account to an identity by the manager's name.</Description>
  <Source><![CDATA[
import java.util.HashMap;
import java.util.Map;

Map result = new HashMap();
result.put("identityAttributeName", "managerName");
result.put("identityAttributeValue", account.getStringAttribute("managerId"));
return result;
  ]]></Source>
</Rule>
