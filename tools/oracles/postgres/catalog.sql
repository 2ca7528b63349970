-- One database's tables, columns, indexes and foreign keys, in the format of the schema_catalog example.
with tables as (
  select c.oid, c.relname, n.nspname || '.' || c.relname as name
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind = 'r' and n.nspname not in ('pg_catalog', 'information_schema')
)
select 'table|' || name from tables
union all
select concat_ws('|', 'column', t.name, row_number() over (partition by t.oid order by a.attnum), a.attname,
                 format_type(a.atttypid, a.atttypmod), (not a.attnotnull)::text)
from tables t join pg_attribute a on a.attrelid = t.oid and a.attnum > 0 and not a.attisdropped
union all
select concat_ws('|', 'index', t.name,
                 -- A name that the server made up is not in the script.
                 case when i.indisunique and c.relname ~ ('^' || t.relname || '_(pkey|.*_key)$') then '' else c.relname::text end,
                 case when i.indisprimary then 'primary key' when i.indisunique then 'unique' else 'index' end
                 || ' (' || (
                   select string_agg(replace(replace(replace(pg_get_indexdef(i.indexrelid, k, true), '::text', ''), '"', ''),
                                             'upper(', 'UPPER('), ', ' order by k)
                   from generate_series(1, i.indnkeyatts) k
                 ) || ')')
from tables t join pg_index i on i.indrelid = t.oid join pg_class c on c.oid = i.indexrelid
union all
select concat_ws('|', 'key', t.name, 'foreign key (' || (
                   select string_agg(a.attname, ', ' order by k.position)
                   from unnest(f.conkey) with ordinality k(attnum, position)
                   join pg_attribute a on a.attrelid = t.oid and a.attnum = k.attnum
                 ) || ') to ' || target.relname)
from tables t join pg_constraint f on f.conrelid = t.oid and f.contype = 'f' join tables target on target.oid = f.confrelid;
