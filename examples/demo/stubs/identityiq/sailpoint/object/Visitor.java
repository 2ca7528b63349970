package sailpoint.object;

/** Does something for each class of stored object. */
public abstract class Visitor {
    public Visitor() {}
}
