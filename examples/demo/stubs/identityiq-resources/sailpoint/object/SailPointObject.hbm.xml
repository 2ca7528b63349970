<!-- The properties of every stored object. The other mappings include this as an entity. -->
<id name="id" type="string" length="32"/>
<property name="created" type="sailpoint.persistence.DateType"/>
<property name="modified" type="sailpoint.persistence.DateType"/>
<property name="significantModified" type="sailpoint.persistence.DateType"/>
<many-to-one name="owner" class="sailpoint.object.Identity"/>
<many-to-one name="assignedScope" class="sailpoint.object.Scope"/>
<property name="assignedScopePath" type="string" length="450"/>
