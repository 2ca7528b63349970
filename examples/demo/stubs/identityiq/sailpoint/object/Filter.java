package sailpoint.object;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import sailpoint.tools.xml.AbstractXmlObject;

/** A search condition, built with the static methods. */
public abstract class Filter extends AbstractXmlObject implements Serializable {
    public Filter() {}
    public static Filter clone(Filter src) { return null; }
    public static Filter compile(String filterString) { return null; }

    /**
     * Matches when a property equals a value.
     *
     * @param propertyName a mapped property, or a dotted path to one
     * @param value what it must equal
     * @return the filter
     */
    public static Filter eq(String propertyName, Object value) throws IllegalArgumentException { return null; }

    public static Filter ne(String propertyName, Object value) throws IllegalArgumentException { return null; }
    public static Filter lt(String propertyName, Object value) throws IllegalArgumentException { return null; }
    public static Filter gt(String propertyName, Object value) throws IllegalArgumentException { return null; }
    public static Filter le(String propertyName, Object value) throws IllegalArgumentException { return null; }
    public static Filter ge(String propertyName, Object value) throws IllegalArgumentException { return null; }

    /** Matches any of the values. */
    public static Filter in(String propertyName, Collection<?> value) throws IllegalArgumentException { return null; }

    public static Filter contains(String propertyName, Object value) { return null; }
    public static Filter containsAll(String propertyName, Collection value) { return null; }

    /** Matches part of a text property. */
    public static Filter like(String propertyName, Object value) { return null; }

    /** Matches part of a text property. */
    public static Filter like(String propertyName, Object value, MatchMode matchMode) { return null; }

    public static Filter notnull(String propertyName) { return null; }
    public static Filter isnull(String propertyName) { return null; }
    public static Filter isempty(String propertyName) { return null; }
    public static Filter join(String property, String joinProperty) { return null; }
    public static Filter leftJoin(String property, String joinProperty) { return null; }
    public static Filter collectionCondition(String collectionProperty, Filter compoundFilter) { return null; }
    public static Filter subquery(String property, Class<?> subqueryClass, String subqueryProperty,
            Filter subqueryFilter) { return null; }

    /** Matches when all of the filters do. */
    public static Filter and(Filter filter1, Filter filter2) { return null; }

    /** Matches when all of the filters do. */
    public static Filter and(List<Filter> children) { return null; }

    /** Matches when all of the filters do. */
    public static Filter and(Filter... children) { return null; }

    /** Matches when any of the filters does. */
    public static Filter or(Filter filter1, Filter filter2) { return null; }

    /** Matches when any of the filters does. */
    public static Filter or(List<Filter> children) { return null; }

    /** Matches when any of the filters does. */
    public static Filter or(Filter... children) { return null; }

    public static Filter not(Filter filter) { return null; }

    /** Makes a comparison ignore letter case. */
    public static Filter ignoreCase(Filter filter) { return null; }

    public abstract String getExpression();
    public String getExpression(boolean readable) { return null; }

    /** A test of one property. */
    public static class LeafFilter extends Filter {
        public LeafFilter() {}
        public LeafFilter(LogicalOperation operation, String property) {}
        public LeafFilter(LogicalOperation operation, String property, Object value) {}
        public LeafFilter(LogicalOperation operation, String property, Object value, MatchMode matchMode) {}
        public LeafFilter(String property, CompositeFilter collectionCondition) {}
        public LeafFilter(LogicalOperation operation, String property, Class<?> subqueryClass, String subqueryProperty,
                Filter subqueryFilter) {}
        public LeafFilter(LeafFilter src) {}
        public LogicalOperation getOperation() { return null; }
        public void setOperation(LogicalOperation op) {}
        public String getProperty() { return null; }
        public void setProperty(String property) {}
        public Object getValue() { return null; }
        public void setValue(Object val) {}
        public String getExpression() { return null; }
    }

    /** Filters joined by and, or, or not. */
    public static class CompositeFilter extends Filter {
        public CompositeFilter() {}
        public CompositeFilter(BooleanOperation operation, Filter... children) {}
        public CompositeFilter(BooleanOperation operation, List<Filter> children) {}
        public CompositeFilter(CompositeFilter src) {}
        public BooleanOperation getOperation() { return null; }
        public void setOperation(BooleanOperation op) {}
        public List<Filter> getChildren() { return null; }
        public void setChildren(List<Filter> children) {}
        public void add(Filter child) {}
        public String getExpression() { return null; }
    }

    public enum BooleanOperation {
        NOT, AND, OR
    }

    public enum LogicalOperation {
        EQ, NE, LT, GT, LE, GE, IN, CONTAINS_ALL, LIKE, NOTNULL, ISNULL, ISEMPTY, JOIN, LEFT_JOIN,
        COLLECTION_CONDITION
    }

    /** Where in the text {@code like} looks. */
    public enum MatchMode {
        ANYWHERE { public String toMatchString(String value, String wildcard) { return null; } },
        START { public String toMatchString(String value, String wildcard) { return null; } },
        END { public String toMatchString(String value, String wildcard) { return null; } },
        EXACT { public String toMatchString(String value, String wildcard) { return null; } };

        public abstract String toMatchString(String value, String wildcard);
    }
}
