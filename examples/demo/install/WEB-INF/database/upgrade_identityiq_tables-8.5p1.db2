-- A made-up patch for the iiq-ground demo. A real 8.5 has this column from the start.

alter table identityiq.spt_link add column last_target_aggregation bigint;
create index identityiq.spt_link_lastAggregation on identityiq.spt_link (last_target_aggregation);
