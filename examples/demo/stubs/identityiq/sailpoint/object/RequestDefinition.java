package sailpoint.object;

/** The executor and settings of a kind of background work. */
public class RequestDefinition extends TaskItemDefinition implements Cloneable {
    public RequestDefinition() {}
}
