<!DOCTYPE TaskDefinition PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<TaskDefinition name="Managers" type="LiveReport" template="true">
  <Attributes>
    <Map>
      <entry key="report">
        <value>
          <LiveReport title="Identities and their managers">
            <DataSource type="Filter" objectType="sailpoint.object.Identity"/>
            <Columns>
              <ReportColumnConfig field="name" header="Name" property="name"/>
              <ReportColumnConfig field="manager" header="Manager" property="manager.displayName"/>
            </Columns>
          </LiveReport>
        </value>
      </entry>
    </Map>
  </Attributes>
</TaskDefinition>
