<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="HR Build Map" type="BuildMap" language="beanshell">
  <Description>Reads one row of the HR file and marks leavers as disabled.</Description>
  <Source><![CDATA[
import java.util.Map;
import sailpoint.connector.DelimitedFileConnector;

Map row = DelimitedFileConnector.defaultBuildMap(cols, record);
if ("account".equals(schema.getObjectType())) {
    String status = (String) row.get("status");
    row.put("IIQDisabled", Boolean.valueOf("Terminated".equalsIgnoreCase(status)));
}
return row;
  ]]></Source>
</Rule>
