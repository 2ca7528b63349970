package sailpoint.rest.plugin;

/** Opens a plugin's endpoint to every signed-in user. */
public @interface AllowAll {}
