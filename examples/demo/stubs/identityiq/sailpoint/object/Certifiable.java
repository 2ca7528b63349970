package sailpoint.object;

/** One piece of access under review. It has no methods: test for a subtype. */
public interface Certifiable {
}
