package sailpoint.rest.plugin;

/** Opens a plugin's endpoint to the holders of a right. */
public @interface RequiredRight {
    String value();
}
