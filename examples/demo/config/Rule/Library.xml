<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Demo Library" language="beanshell">
  <Description>Helpers that the other rules share.</Description>
  <Source><![CDATA[
import sailpoint.object.Custom;
import sailpoint.tools.Util;

String setting(String key, String fallback) {
    Custom settings = context.getObjectByName(Custom.class, "Demo Settings");
    if (settings == null) {
        return fallback;
    }
    String value = settings.getString(key);
    return Util.isNullOrEmpty(value) ? fallback : value;
}

String lettersOnly(String text) {
    if (text == null) {
        return "";
    }
    return text.toLowerCase(java.util.Locale.ROOT).replaceAll("[^a-z]", "");
}
  ]]></Source>
</Rule>
