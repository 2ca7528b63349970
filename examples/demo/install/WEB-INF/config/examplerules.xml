<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <Rule name="Example Name Correlation" type="Correlation" language="beanshell">
    <Description>Matches an account to the identity of the same name.</Description>
    <Source><![CDATA[
import java.util.HashMap;
import java.util.Map;

Map result = new HashMap();
result.put("identityName", account.getDisplayName());
return result;
    ]]></Source>
  </Rule>
  <Rule name="Example Build Map" type="BuildMap" language="beanshell">
    <Description>Adds a column that the file does not have.</Description>
    <Source><![CDATA[
import java.util.Map;
import sailpoint.connector.DelimitedFileConnector;

Map row = DelimitedFileConnector.defaultBuildMap(cols, record);
row.put("origin", application.getName());
return row;
    ]]></Source>
  </Rule>
  <Rule name="Example Initials" type="IdentityAttribute" language="beanshell">
    <Description>Joins the first letters of both names.</Description>
    <Source><![CDATA[
import sailpoint.tools.Util;

String first = identity.getFirstname();
String last = identity.getLastname();
if (Util.isNullOrEmpty(first) || Util.isNullOrEmpty(last)) {
    return null;
}
return first.substring(0, 1) + last.substring(0, 1);
    ]]></Source>
  </Rule>
  <Rule name="Example Leaver Trigger" type="IdentityTrigger" language="beanshell">
    <Description>Fires when an identity becomes inactive.</Description>
    <Source><![CDATA[
return previousIdentity != null && newIdentity != null && !previousIdentity.isInactive() && newIdentity.isInactive();
    ]]></Source>
  </Rule>
  <Rule name="Example Paging Header" type="WebServiceBeforeOperationRule" language="beanshell">
    <Description>Asks the service for larger pages.</Description>
    <Source><![CDATA[
requestEndPoint.addHeader("Page-Size", "500");
return requestEndPoint;
    ]]></Source>
  </Rule>
  <Rule name="Example Department Field" type="FieldValue" language="beanshell">
    <Description>Broken on purpose, as some examples in real installs are: it calls a method that does not exist.</Description>
    <Source><![CDATA[
return identity.getDepartment();
    ]]></Source>
  </Rule>
</sailpoint>
