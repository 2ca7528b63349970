import java.io.*;
import java.lang.reflect.*;
import java.math.*;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.*;
import java.nio.file.*;
import java.security.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;
import java.util.stream.*;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import javax.naming.ldap.*;
import javax.xml.parsers.*;
import javax.xml.transform.TransformerFactory;
import javax.xml.xpath.XPathFactory;

/**
 * Calls everyday JDK methods on empty and filled objects, and prints what it sees, for jdk_facts.py to sum up.
 * Nothing that is called touches a file or the network. It is written for Java 8.
 */
public final class JdkProbe {
    private static final int MAX_CALLS = 400;
    private static final Map<Class<?>, List<Callable<?>>> SAMPLES = new LinkedHashMap<>();
    private static final Set<String> SEEN = new TreeSet<>();
    /** The containers of classes with no public name that have turned up, with each call that makes one. */
    private static final Map<Class<?>, Map<String, Callable<?>>> UNNAMED = new LinkedHashMap<>();

    private static final Class<?>[] CONTAINERS = {
        ArrayList.class, LinkedList.class, Vector.class, HashSet.class, LinkedHashSet.class, TreeSet.class,
        HashMap.class, LinkedHashMap.class, TreeMap.class, Hashtable.class, ConcurrentHashMap.class,
        Collection.class, List.class, Set.class, Map.class, Arrays.class, Collections.class};
    private static final Class<?>[] VALUES = {
        String.class, StringBuilder.class, StringBuffer.class, Integer.class, Long.class, Double.class, Boolean.class,
        Character.class, BigDecimal.class, BigInteger.class, UUID.class, Date.class, Calendar.class, Locale.class,
        SimpleDateFormat.class, DateFormat.class, DecimalFormat.class, NumberFormat.class, MessageFormat.class,
        LocalDate.class, LocalTime.class, LocalDateTime.class, ZonedDateTime.class, OffsetDateTime.class, Instant.class,
        Duration.class, Period.class, ZoneId.class, DayOfWeek.class, Month.class, DateTimeFormatter.class,
        Pattern.class, Matcher.class, Base64.class, Base64.Encoder.class, Base64.Decoder.class, URLEncoder.class,
        URLDecoder.class, Paths.class, StringTokenizer.class, StringJoiner.class, StringReader.class,
        StringWriter.class, YearMonth.class, Normalizer.class};
    /** Only their constructors are called. */
    private static final Class<?>[] WRAPPERS = {
        BufferedReader.class, InputStreamReader.class, ByteArrayInputStream.class, File.class, URI.class, LdapName.class,
        SecretKeySpec.class};

    public static void main(String[] args) {
        addValues();
        addContainers();
        for (Class<?> type : CONTAINERS) probe(type, ".*", true);
        for (Class<?> type : VALUES) probe(type, "(?!setDefault).*", false);
        probe(Object.class, "toString|getClass", false);
        probe(Class.class, "getName|getSimpleName|forName|getMethods?|getConstructors?", false);
        probe(Throwable.class, "getStackTrace", false);
        probe(ByteBuffer.class, "allocate|wrap|array", false);
        probe(MessageDigest.class, "getInstance|digest", false);
        probe(Charset.class, "forName", false);
        probe(TimeZone.class, "getTimeZone|getDefault", false);
        probe(Mac.class, "getInstance", false);
        probe(Cipher.class, "getInstance", false);
        probe(TimeUnit.class, "valueOf|name", false);
        probe(ChronoUnit.class, "valueOf|between", false);
        probe(Objects.class, "requireNonNull", false);
        probe(Optional.class, "of|ofNullable|empty", false);
        probe(URI.class, "create|toASCIIString|normalize|resolve", false);
        probe(File.class, "getName|getPath", false);
        probe(ByteArrayOutputStream.class, "toByteArray", false);
        probe(Properties.class, "stringPropertyNames|propertyNames", false);
        probe(LdapName.class, "getRdns|getRdn|getPrefix|getSuffix", false);
        probe(Rdn.class, "getType", false);
        for (Class<?> type : WRAPPERS) probeConstructors(type);
        new LinkedHashMap<>(UNNAMED).forEach((type, makers) -> probeUnnamed(type, new ArrayList<>(makers.values())));
        probeAccess(DocumentBuilderFactory.newInstance(), DocumentBuilderFactory.class);
        probeAccess(SAXParserFactory.newInstance(), SAXParserFactory.class);
        probeAccess(TransformerFactory.newInstance(), TransformerFactory.class);
        probeAccess(XPathFactory.newInstance(), XPathFactory.class);
        probeAccess(TimeZone.getTimeZone("UTC"), TimeZone.class);
        probeAccess(StandardCharsets.UTF_8, Charset.class);
        listNames();
        SEEN.forEach(System.out::println);
    }

    private static void addValues() {
        add(String.class, "a", "", "1", "UTF-8", "MD5", "MONDAY", "MAY", "UTC", "java.lang.String", "toString", "yyyy",
                "2020", "10:15", "2020-02-03", "2020-02-03T10:15", "2020-02-03T10:15:00Z", "P1D", "1-1-1-1-1", "YWJj",
                "HmacMD5", "AES", "DAYS", "CN=a", "2020-02");
        add(int.class, 1, 0, 2);
        add(long.class, 1L, 0L);
        add(double.class, 1.5);
        add(float.class, 1.5f);
        add(char.class, 'a');
        add(boolean.class, true, false);
        add(Object.class, "a", 1, new Date(0));
        add(CharSequence.class, SAMPLES.get(String.class));
        add(Integer.class, 1);
        add(Long.class, 1L);
        add(Double.class, 1.5);
        add(Boolean.class, true);
        add(Character.class, 'a');
        add(BigDecimal.class, BigDecimal.ONE, BigDecimal.ZERO);
        add(BigInteger.class, BigInteger.ONE, BigInteger.ZERO);
        add(RoundingMode.class, RoundingMode.UP);
        add(UUID.class, new UUID(1, 1));
        add(Locale.class, Locale.US, Locale.ROOT);
        add(Charset.class, StandardCharsets.UTF_8);
        add(Class.class, String.class, int.class, Object.class);
        add(Throwable.class, new Exception());
        add(LocalDate.class, LocalDate.of(2020, 2, 3));
        add(LocalTime.class, LocalTime.NOON);
        add(LocalDateTime.class, LocalDateTime.of(2020, 2, 3, 4, 5));
        add(ZonedDateTime.class, Instant.EPOCH.atZone(ZoneOffset.UTC));
        add(OffsetDateTime.class, Instant.EPOCH.atOffset(ZoneOffset.UTC));
        add(Instant.class, Instant.EPOCH);
        add(Temporal.class, Instant.EPOCH);
        add(Duration.class, Duration.ofDays(1));
        add(Period.class, Period.ofDays(1));
        add(TemporalAmount.class, Period.ofDays(1));
        add(TemporalUnit.class, ChronoUnit.DAYS);
        add(TemporalAccessor.class, Instant.EPOCH.atZone(ZoneOffset.UTC));
        add(ZoneId.class, ZoneOffset.UTC);
        add(ZoneOffset.class, ZoneOffset.UTC);
        add(DayOfWeek.class, DayOfWeek.MONDAY);
        add(Month.class, Month.MAY);
        add(DateTimeFormatter.class, DateTimeFormatter.ISO_DATE, DateTimeFormatter.ISO_DATE_TIME, DateTimeFormatter.ISO_TIME);
        add(YearMonth.class, YearMonth.of(2020, 2));
        add(TimeUnit.class, TimeUnit.DAYS);
        add(ChronoUnit.class, ChronoUnit.DAYS);
        add(Normalizer.Form.class, Normalizer.Form.NFD);
        add(URI.class, URI.create("a:b"), URI.create("a"));
        add(File.class, new File("a"), new File(""));
        fresh(LdapName.class, () -> new LdapName("CN=a,DC=b"), () -> new LdapName(""));
        fresh(Rdn.class, () -> new Rdn("CN=a"));
        fresh(Properties.class, Properties::new);
        fresh(Reader.class, () -> new StringReader("a"));
        fresh(InputStream.class, () -> new ByteArrayInputStream(new byte[1]));
        fresh(ByteArrayOutputStream.class, ByteArrayOutputStream::new);
        fresh(StringWriter.class, StringWriter::new);
        add(Pattern.class, Pattern.compile("a"));
        add(Base64.Encoder.class, Base64.getEncoder());
        add(Base64.Decoder.class, Base64.getDecoder());
        fresh(byte[].class, () -> "YWJj".getBytes(), () -> new byte[0]);
        fresh(char[].class, () -> new char[] {'1', '2'}, () -> new char[0]);
        fresh(int[].class, () -> new int[] {1, 2}, () -> new int[0]);
        fresh(Object[].class, () -> new String[] {"a", "b", "c"}, () -> new Object[] {"a"}, () -> new Object[0]);
        fresh(String[].class, () -> new String[] {"a"}, () -> new String[0]);
        fresh(Class[].class, () -> new Class<?>[0]);
        fresh(CharSequence[].class, () -> new String[] {"a"}, () -> new String[0]);
        fresh(StringBuilder.class, () -> new StringBuilder("abc"), StringBuilder::new);
        fresh(StringBuffer.class, () -> new StringBuffer("abc"), StringBuffer::new);
        fresh(StringTokenizer.class, () -> new StringTokenizer("a b"));
        fresh(StringJoiner.class, () -> new StringJoiner(","));
        fresh(ParsePosition.class, () -> new ParsePosition(0));
        fresh(Date.class, () -> new Date(0));
        fresh(TimeZone.class, () -> TimeZone.getTimeZone("UTC"));
        fresh(Calendar.class, Calendar::getInstance);
        fresh(SimpleDateFormat.class, () -> new SimpleDateFormat("yyyy"));
        fresh(DateFormat.class, () -> new SimpleDateFormat("yyyy"));
        fresh(DecimalFormat.class, DecimalFormat::new);
        fresh(NumberFormat.class, DecimalFormat::new);
        fresh(MessageFormat.class, () -> new MessageFormat("{0}"));
        fresh(ByteBuffer.class, () -> ByteBuffer.allocate(8));
        fresh(MessageDigest.class, () -> MessageDigest.getInstance("MD5"));
        fresh(Matcher.class, () -> found("(?<a>a)", "a"), () -> found("(?<a>a)?b", "b"));
    }

    private static Matcher found(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        matcher.find();
        return matcher;
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static void addContainers() {
        Comparator<Object> lenient = Comparator.comparing(String::valueOf);
        List<String> items = Arrays.asList("a", "b", "c");
        Map<String, String> entries = Collections.singletonMap("a", "b");
        add(Comparator.class, lenient);
        for (Class<?> type : Arrays.copyOf(CONTAINERS, 11)) {
            boolean isMap = Map.class.isAssignableFrom(type);
            fresh(type, () -> type.getConstructor(isMap ? Map.class : Collection.class).newInstance(isMap ? entries : items),
                    () -> type.getConstructor().newInstance());
            for (Class<?> general : new Class<?>[] {Iterable.class, Collection.class, List.class, Set.class, Map.class}) {
                if (general.isAssignableFrom(type)) add(general, SAMPLES.get(type));
            }
        }
        fresh(TreeSet.class, () -> new TreeSet(lenient));
        fresh(TreeMap.class, () -> new TreeMap(lenient));
    }

    private static void add(Class<?> type, Object... values) {
        for (Object value : values) fresh(type, () -> value);
    }

    private static void add(Class<?> type, List<Callable<?>> makers) {
        SAMPLES.computeIfAbsent(type, it -> new ArrayList<>()).addAll(makers);
    }

    private static void fresh(Class<?> type, Callable<?>... makers) {
        add(type, Arrays.asList(makers));
    }

    private static void probe(Class<?> type, String names, boolean notesClasses) {
        for (Method method : type.getMethods()) {
            boolean isObjects = method.getDeclaringClass() == Object.class && type != Object.class;
            if (isObjects || method.isBridge() || !method.getName().matches(names)) continue;
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            call(type, method, isStatic ? null : SAMPLES.get(type), notesClasses);
        }
        if (names.endsWith(".*") && !Modifier.isAbstract(type.getModifiers())) probeConstructors(type);
    }

    private static void probeConstructors(Class<?> type) {
        for (Constructor<?> constructor : type.getConstructors()) call(type, constructor, null, false);
    }

    private static void probeUnnamed(Class<?> type, List<Callable<?>> makers) {
        // A wrapper's array and iterator are made by whatever it wraps.
        String names = "add|addAll|put|putAll|set" + (type.getEnclosingClass() == Collections.class ? "" : "|toArray|iterator");
        for (Class<?> general : new Class<?>[] {Collection.class, List.class, Map.class}) {
            for (Method method : general.isAssignableFrom(type) ? general.getMethods() : new Method[0]) {
                if (method.getName().matches(names)) call(type, method, makers, true);
            }
        }
    }

    /** BeanShell calls the method of the object's own class, which reflection refuses if a module hides the class. */
    private static void probeAccess(Object object, Class<?> type) {
        for (Method declared : type.getMethods()) {
            try {
                Method own = object.getClass().getMethod(declared.getName(), declared.getParameterTypes());
                if (Modifier.isStatic(own.getModifiers()) || own.getDeclaringClass().isAssignableFrom(type)) continue;
                // Access is checked before the arguments are, so one too many keeps the method from running.
                own.invoke(object, new Object[own.getParameterCount() + 1]);
            } catch (IllegalAccessException hidden) {
                SEEN.add(key(type, declared) + " hidden=" + object.getClass().getPackage().getName());
            } catch (ReflectiveOperationException | IllegalArgumentException accessible) {
                continue;
            }
        }
    }

    /** Tries every receiver with every choice of arguments, or with a seeded selection when there are too many. */
    private static void call(Class<?> type, Executable code, List<Callable<?>> receivers, boolean notesClasses) {
        List<List<Callable<?>>> choices = new ArrayList<>();
        boolean needsReceiver = code instanceof Method && !Modifier.isStatic(code.getModifiers());
        choices.add(needsReceiver ? receivers : Collections.singletonList(() -> null));
        for (Class<?> parameter : code.getParameterTypes()) choices.add(SAMPLES.get(parameter));
        if (choices.contains(null)) return;
        double count = choices.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
        Random random = new Random(1);
        for (int turn = 0; turn < Math.min(count, MAX_CALLS); turn++) {
            List<Callable<?>> chosen = new ArrayList<>();
            int rest = turn;
            for (List<Callable<?>> options : choices) {
                chosen.add(options.get(count <= MAX_CALLS ? rest % options.size() : random.nextInt(options.size())));
                rest /= options.size();
            }
            observe(key(type, code), code, chosen, notesClasses);
        }
    }

    private static void observe(String key, Executable code, List<Callable<?>> makers, boolean notesClasses) {
        Object result;
        try {
            result = invoke(code, makers, -1);
        } catch (Exception failure) {
            if (failure.getCause() instanceof UnsupportedOperationException) SEEN.add(key + " unsupported");
            return;
        }
        SEEN.add(key + " works");
        // What such a method returns is whatever the object was given.
        boolean isGiven = code instanceof Method && (((Method) code).getReturnType() == Object.class
                || ((Method) code).getGenericReturnType() instanceof TypeVariable);
        if (code instanceof Method && !((Method) code).getReturnType().isPrimitive() && !isGiven) {
            SEEN.add(key + (result == null ? " null" : " object"));
            if (notesClasses && result != null) noteClass(key, (Method) code, result, () -> invoke(code, makers, -1));
        }
        for (int index = 0; index < code.getParameterCount(); index++) {
            if (code.getParameterTypes()[index].isPrimitive()) continue;
            try {
                invoke(code, makers, index);
                SEEN.add(key + " takes-null=" + index);
            } catch (Exception failure) {
                Throwable cause = failure.getCause();
                if (cause instanceof NullPointerException || cause instanceof IllegalArgumentException) {
                    SEEN.add(key + " rejects-null=" + index);
                }
            }
        }
    }

    private static void noteClass(String key, Method method, Object result, Callable<?> again) {
        Class<?> made = result.getClass();
        boolean isContainer = result instanceof Collection || result instanceof Map;
        boolean isPlainArray = method.getGenericReturnType() == Object[].class;
        if (!isContainer && !isPlainArray && !(result instanceof Iterator)) return;
        SEEN.add(key + " class=" + made.getName());
        supertypes(made).forEach(it -> SEEN.add("class " + made.getName() + " is=" + it.getName()));
        if (isContainer && !Modifier.isPublic(made.getModifiers())) {
            UNNAMED.computeIfAbsent(made, it -> new TreeMap<>()).putIfAbsent(key, again);
        }
    }

    /** The nearest public ones. */
    private static Stream<Class<?>> supertypes(Class<?> type) {
        if (type == null || type.isArray() || type == Object.class) return Stream.empty();
        if (Modifier.isPublic(type.getModifiers())) return Stream.of(type);
        return Stream.concat(Stream.of(type.getSuperclass()), Stream.of(type.getInterfaces())).flatMap(JdkProbe::supertypes);
    }

    private static Object invoke(Executable code, List<Callable<?>> makers, int nullAt) throws Exception {
        Object[] args = new Object[code.getParameterCount()];
        for (int index = 0; index < args.length; index++) args[index] = index == nullAt ? null : makers.get(index + 1).call();
        return code instanceof Method ? ((Method) code).invoke(makers.get(0).call(), args) : ((Constructor<?>) code).newInstance(args);
    }

    private static String key(Class<?> type, Executable code) {
        String parameters = Stream.of(code.getParameterTypes()).map(Class::getSimpleName).collect(Collectors.joining(","));
        return "call " + type.getName() + "." + (code instanceof Method ? code.getName() : "new") + "(" + parameters + ")";
    }

    private static void listNames() {
        for (Charset charset : Charset.availableCharsets().values()) {
            Stream.concat(Stream.of(charset.name()), charset.aliases().stream()).forEach(it -> SEEN.add("names Charset is=" + it));
        }
        Pattern entry = Pattern.compile("(?:Alg\\.Alias\\.)?(MessageDigest|Mac|Cipher|Signature|Key\\w+|SecretKeyFactory)\\.((?!OID)[A-Za-z]\\S*)");
        for (Provider provider : Security.getProviders()) {
            for (Object name : provider.keySet()) {
                Matcher parts = entry.matcher(name.toString());
                if (parts.matches()) SEEN.add("names " + parts.group(1) + " is=" + parts.group(2));
            }
        }
    }
}
