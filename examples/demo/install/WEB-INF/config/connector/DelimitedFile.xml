<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE ImportAction PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<ImportAction name="connectorRegistryUpdateAction">
  <Application name="Flat File Template" type="DelimitedFile" template="true">
    <Attributes>
      <Map>
        <entry key="file"/>
        <entry key="hasHeader" value="true"/>
        <entry key="filetransport" value="local"/>
      </Map>
    </Attributes>
    <Settings><![CDATA[
      <Form>
        <Field name="delimiter"/>
        <Field name="commentCharacter"/>
        <Field name="filetransport">
          <AllowedValues><Option value="local"/><Option value="sftp"/></AllowedValues>
        </Field>
      </Form>
    ]]></Settings>
  </Application>
</ImportAction>
