package sailpoint.object;

import java.io.Serializable;
import java.util.List;

/** The filters, order and limits of a search. */
public class QueryOptions implements Serializable {
    public QueryOptions() {}
    public QueryOptions(Filter... filters) {}
    public QueryOptions(QueryOptions optionsToClone) {}
    public static QueryOptions getInstance() { return null; }
    public int getResultLimit() { return 0; }

    /** Caps the number of rows. */
    public QueryOptions setResultLimit(int limit) { return null; }

    public QueryOptions setFirstRow(int row) { return null; }
    public QueryOptions setOrderBy(String name) { return null; }
    public QueryOptions setOrderAscending(boolean b) { return null; }
    public QueryOptions addOrdering(String name, boolean ascending) { return null; }
    public QueryOptions addOrdering(String name, boolean ascending, boolean ignoreCase) { return null; }
    public QueryOptions addOrdering(Integer index, String name, boolean ascending) { return null; }
    public QueryOptions addOrdering(Integer index, String name, boolean ascending, boolean ignoreCase) { return null; }
    public void addGroupBy(String property) {}
    public QueryOptions add(Filter... res) { return null; }

    /** Adds a condition that must hold as well. */
    public QueryOptions addFilter(Filter f) { return null; }

    public List<Filter> getRestrictions() { return null; }
    public void setDistinct(boolean b) {}
    public boolean isDistinct() { return false; }
    public Boolean getScopeResults() { return null; }
    public void setScopeResults(Boolean scopeResults) {}
    public static Filter getOwnerScopeFilter(Identity user, String ownerColumn) { return null; }
    public void setTransactionLock(boolean b) {}
    public boolean isTransactionLock() { return false; }
    public void setQuery(String q) {}
    public String getQuery() { return null; }
    public void setCacheResults(boolean cache) {}
    public boolean isCacheResults() { return false; }

    /** Reads all rows first, so that a commit does not close the cursor. */
    public void setCloneResults(boolean cloneResults, boolean commitOnClone) {}

    /** Reads all rows first, so that a commit does not close the cursor. */
    public void setCloneResults(boolean b) {}

    public boolean isCloneResults() { return false; }
    public int getFirstRow() { return 0; }
    public int getOrderingIndex(String name) { return 0; }
    public List<String> getGroupBys() { return null; }
    public void setGroupBys(List<String> groupBys) {}
    public List<Filter> getFilters() { return null; }
    public void setFilters(List<Filter> filters) {}
    public void setRestrictions(List<Filter> filters) {}
    public String isIdentitySearch() { return null; }
    public boolean isIgnoreCase() { return false; }
    public Boolean getUnscopedGloballyAccessible() { return null; }
    public void setUnscopedGloballyAccessible(Boolean b) {}
    public void addOwnerScope(Identity user) {}
    public void addOwnerScopeForLucene(Identity user) {}
    public static Filter getOwnerScopeFilterUsingSubqueries(Identity user, String ownerColumn) { return null; }
    public List<Filter> getScopeExtensions() { return null; }
    public void setFlushBeforeQuery(boolean flush) {}
    public boolean isFlushBeforeQuery() { return false; }
    public boolean isCommitOnClone() { return false; }
    public int hashCode() { return 0; }
    public boolean isDirtyRead() { return false; }
    public void setDirtyRead(boolean dirtyRead) {}
}
