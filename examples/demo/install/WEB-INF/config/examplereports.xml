<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <TaskDefinition name="Example Account Report" type="LiveReport" template="true">
    <Description>Lists every account with its owner.</Description>
    <Attributes>
      <Map>
        <entry key="report">
          <value>
            <LiveReport title="Accounts">
              <DataSource type="Filter" objectType="sailpoint.object.Link"/>
              <Columns>
                <ReportColumnConfig field="account" header="Account" property="nativeIdentity"/>
                <ReportColumnConfig field="owner" header="Owner" property="identity.name"/>
              </Columns>
            </LiveReport>
          </value>
        </entry>
      </Map>
    </Attributes>
  </TaskDefinition>
</sailpoint>
