mod javadoc;
