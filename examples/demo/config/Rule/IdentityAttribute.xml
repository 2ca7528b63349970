<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Display Name" type="IdentityAttribute" language="beanshell">
  <Description>Builds the display name from the HR account.</Description>
  <Source><![CDATA[
import sailpoint.tools.Util;

if (link == void || link == null) {
    return oldValue;
}
String first = Util.otos(link.getAttribute("firstName"));
String last = Util.otos(link.getAttribute("lastName"));
if (Util.isNullOrEmpty(first) || Util.isNullOrEmpty(last)) {
    return identity.getName();
}
return first + " " + last;
  ]]></Source>
</Rule>
