<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<sailpoint>
  <Rule name="Date Library" language="beanshell">
    <Description>Helpers for the dates in the HR file.</Description>
    <Source><![CDATA[
import java.text.SimpleDateFormat;
import java.util.Date;

Date parseDay(String text) {
    return text == null ? null : new SimpleDateFormat("yyyy-MM-dd").parse(text);
}

boolean isPast(Date day) {
    return day != null && day.before(new Date());
}
    ]]></Source>
  </Rule>
  <Rule name="HR Identity Creation" type="IdentityCreation" language="beanshell">
    <Description>Names a new identity after its employee number.</Description>
    <Source><![CDATA[
identity.setName("E" + account.getStringAttribute("employeeId"));
    ]]></Source>
  </Rule>
  <Rule name="HR Trim Columns" type="BuildMap" language="beanshell">
    <Description>Drops the blanks around each value of the HR file.</Description>
    <Source><![CDATA[
import java.util.HashMap;
import java.util.Map;

Map row = new HashMap();
for (int i = 0; i < cols.size() && i < record.size(); i++) {
    String cell = (String) record.get(i);
    row.put(cols.get(i), cell == null ? null : cell.trim());
}
return row;
    ]]></Source>
  </Rule>
</sailpoint>
