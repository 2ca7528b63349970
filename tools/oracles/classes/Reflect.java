import java.io.BufferedOutputStream;
import java.io.PrintStream;
import java.lang.reflect.*;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Prints what reflection says of classes, in the form that the classes_oracle example reads.
 * Classes are loaded but never initialised, so none of their code runs.
 *
 * <p>{@code Reflect LIB COUNT} takes a seeded sample of a folder of jars; {@code Reflect} alone takes
 * the API of the running JDK.
 */
public final class Reflect {
    private static final int MODIFIERS = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE
            | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;
    private static final PrintStream OUT =
            new PrintStream(new BufferedOutputStream(System.out), false, StandardCharsets.UTF_8);

    public static void main(String[] args) throws Exception {
        OUT.println("release " + Runtime.version().feature());
        if (args.length == 0) {
            printJdk();
        } else {
            printJars(Path.of(args[0]), Integer.parseInt(args[1]));
        }
        OUT.flush();
    }

    private static void printJars(Path lib, int count) throws Exception {
        List<URL> urls = new ArrayList<>();
        Set<String> distinct = new TreeSet<>();
        try (Stream<Path> files = Files.list(lib)) {
            for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).sorted().toList()) {
                urls.add(jar.toUri().toURL());
                try (ZipFile zip = new ZipFile(jar.toFile())) {
                    zip.stream().map(ZipEntry::getName).filter(Reflect::isClassFile)
                            .forEach(entry -> distinct.add(binaryName(entry)));
                }
            }
        }
        List<String> names = new ArrayList<>(distinct);
        Collections.shuffle(names, new Random(1));
        try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            int printed = 0;
            for (Iterator<String> next = names.iterator(); next.hasNext() && printed < count; ) {
                try {
                    Class<?> type = Class.forName(next.next(), false, loader);
                    if (type.getClassLoader() == loader) {
                        print(type, Stream.concat(declared(type).stream(), callable(type)).toList());
                        printed++;
                    }
                } catch (LinkageError | ClassNotFoundException | RuntimeException missingDependency) {
                    // Reflection has no answer for a class whose optional dependencies are absent.
                }
            }
        }
    }

    private static void printJdk() throws Exception {
        Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        for (Module module : ModuleLayer.boot().modules()) {
            Path root = modules.resolve(module.getName());
            try (Stream<Path> files = Files.walk(root)) {
                for (String entry : files.map(file -> root.relativize(file).toString()).filter(Reflect::isClassFile).toList()) {
                    String name = binaryName(entry);
                    if (module.isExported(name.substring(0, name.lastIndexOf('.')))) {
                        Class<?> type = Class.forName(module, name);
                        if (isReachable(type)) {
                            print(type, callable(type).toList());
                        }
                    }
                }
            }
        }
    }

    private static boolean isReachable(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return Modifier.isPublic(type.getModifiers()) && (outer == null || isReachable(outer));
    }

    private static boolean isClassFile(String entry) {
        return entry.endsWith(".class") && !entry.contains("-");
    }

    private static String binaryName(String entry) {
        return entry.substring(0, entry.length() - ".class".length()).replace('/', '.');
    }

    private static void print(Class<?> type, List<String> facts) {
        OUT.println("class " + type.getName());
        facts.forEach(OUT::println);
    }

    private static List<String> declared(Class<?> type) {
        List<String> facts = new ArrayList<>();
        Type parent = type.getGenericSuperclass();
        facts.add("header %d <%s> %s [%s]".formatted(type.getModifiers() & MODIFIERS,
                join(type.getTypeParameters(), Reflect::declaration), parent == null ? "" : source(parent),
                join(type.getGenericInterfaces(), Reflect::source)));
        for (Field field : type.getDeclaredFields()) {
            facts.add("field %d %b %b %s %s %s".formatted(field.getModifiers() & MODIFIERS, field.isEnumConstant(),
                    field.isSynthetic(), field.getName(), source(field.getType()), source(field.getGenericType())));
        }
        for (Method method : type.getDeclaredMethods()) {
            facts.add("method %s %b %s %s (%s) %s".formatted(method.getName(), method.isBridge(), common(method),
                    source(method.getReturnType()), join(method.getGenericParameterTypes(), Reflect::source),
                    source(method.getGenericReturnType())));
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            facts.add("constructor " + common(constructor));
        }
        return facts;
    }

    private static String common(Executable member) {
        return "%d %b %b <%s> (%s) [%s]".formatted(member.getModifiers() & MODIFIERS, member.isVarArgs(),
                member.isSynthetic(), join(member.getTypeParameters(), Reflect::declaration),
                join(member.getParameterTypes(), Reflect::source), join(member.getExceptionTypes(), Reflect::source));
    }

    /** Public members over the whole hierarchy. An interface answers the methods of Object too. */
    private static Stream<String> callable(Class<?> type) {
        Stream<Method> methods = Stream.of(type, Object.class).flatMap(owner -> Stream.of(owner.getMethods()));
        return Stream.concat(
                methods.map(method -> "calls " + method.getName() + "/" + method.getParameterCount()),
                Stream.of(type.getFields()).map(field -> "reads " + field.getName()));
    }

    private static String declaration(TypeVariable<?> variable) {
        String bounds = Stream.of(variable.getBounds()).map(Reflect::source).collect(Collectors.joining(" & "));
        return variable.getName() + (bounds.equals("java.lang.Object") ? "" : " extends " + bounds);
    }

    private static String source(Type type) {
        if (type instanceof ParameterizedType generic) {
            String args = join(generic.getActualTypeArguments(), Reflect::source);
            return source(generic.getRawType()) + (args.isEmpty() ? "" : "<" + args + ">");
        }
        if (type instanceof GenericArrayType array) {
            return source(array.getGenericComponentType()) + "[]";
        }
        if (type instanceof WildcardType wildcard) {
            Type[] lower = wildcard.getLowerBounds();
            Type upper = wildcard.getUpperBounds()[0];
            return lower.length > 0 ? "? super " + source(lower[0]) : upper == Object.class ? "?" : "? extends " + source(upper);
        }
        return type instanceof Class ? type.getTypeName().replace('$', '.') : type.getTypeName();
    }

    private static <T> String join(T[] items, Function<T, String> format) {
        return Stream.of(items).map(format).collect(Collectors.joining(", "));
    }
}
