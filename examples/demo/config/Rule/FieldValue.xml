<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Unique Account Name" type="FieldValue" language="beanshell">
  <Description>Proposes a directory account name that nobody has yet.</Description>
  <ReferencedRules>
    <Reference class="sailpoint.object.Rule" name="Demo Library"/>
  </ReferencedRules>
  <Source><![CDATA[
import sailpoint.object.Filter;
import sailpoint.object.Link;
import sailpoint.object.QueryOptions;

String base = lettersOnly(identity.getFirstname()) + "." + lettersOnly(identity.getLastname());

QueryOptions options = new QueryOptions();
options.addFilter(Filter.eq("application.name", setting("directoryApplication", "Corporate Directory")));
options.addFilter(Filter.ignoreCase(Filter.like("displayName", base, Filter.MatchMode.START)));

int taken = context.countObjects(Link.class, options);
return taken == 0 ? base : base + (taken + 1);
  ]]></Source>
</Rule>
