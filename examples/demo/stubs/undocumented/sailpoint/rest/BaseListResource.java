package sailpoint.rest;

/** A REST resource that answers in pages. */
public class BaseListResource extends BaseResource {
    public int getStart() { return 0; }
    public int getLimit() { return 0; }
}
