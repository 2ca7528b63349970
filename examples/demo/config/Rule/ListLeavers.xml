<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="List Leavers" language="beanshell">
  <Description>Lists the inactive identities. Meant for a Run Rule task.</Description>
  <Source><![CDATA[
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import sailpoint.object.Filter;
import sailpoint.object.Identity;
import sailpoint.object.QueryOptions;
import sailpoint.tools.Util;

QueryOptions options = new QueryOptions();
options.addFilter(Filter.eq("inactive", Boolean.TRUE));

List names = new ArrayList();
Iterator rows = context.search(Identity.class, options, "name");
try {
    while (rows.hasNext()) {
        Object[] row = (Object[]) rows.next();
        names.add(row[0]);
    }
} finally {
    Util.flushIterator(rows);
}
return Util.listToCsv(names);
  ]]></Source>
</Rule>
