<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Exclude Birthright Roles" type="CertificationExclusion" language="beanshell">
  <Description>Leaves roles that everyone gets out of access reviews.</Description>
  <Source><![CDATA[
import java.util.Iterator;
import sailpoint.object.Bundle;
import sailpoint.object.Certifiable;

for (Iterator each = items.iterator(); each.hasNext();) {
    Certifiable item = (Certifiable) each.next();
    if (item instanceof Bundle) {
        Bundle role = (Bundle) item;
        if ("birthright".equals(role.getType())) {
            each.remove();
            itemsToExclude.add(role);
        }
    }
}
return itemsToExclude.isEmpty() ? null : "Birthright roles are not reviewed.";
  ]]></Source>
</Rule>
