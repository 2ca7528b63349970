package sailpoint.object;

/** Anything that can stand in a form. */
public interface FormItem {
    int getPriority();
}
