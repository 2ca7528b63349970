<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Directory Correlation" type="Correlation" language="beanshell">
  <Description>Matches a directory account to an identity by employee number, or else by mail address.</Description>
  <Source><![CDATA[
import java.util.HashMap;
import java.util.Map;
import sailpoint.tools.Util;

Map result = new HashMap();
String employeeId = account.getStringAttribute("employeeID");
String mail = account.getStringAttribute("mail");

if (Util.isNotNullOrEmpty(employeeId)) {
    result.put("identityAttributeName", "employeeId");
    result.put("identityAttributeValue", employeeId.trim());
} else if (Util.isNotNullOrEmpty(mail)) {
    result.put("identityAttributeName", "email");
    result.put("identityAttributeValue", mail.trim());
}
return result;
  ]]></Source>
</Rule>
