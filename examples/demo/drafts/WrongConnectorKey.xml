<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Application PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Application name="Contractor Feed" type="DelimitedFile" connector="sailpoint.connector.DelimitedFileConnector">
  <Attributes>
    <Map>
      <entry key="file" value="/data/hr/contractors.csv"/>
      <entry key="delimeter" value=";"/>
    </Map>
  </Attributes>
</Application>
