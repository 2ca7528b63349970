import java.io.IOException;
import java.io.PrintStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Year;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.apache.velocity.Template;
import org.apache.velocity.VelocityContext;
import org.apache.velocity.context.InternalContextAdapterImpl;
import org.apache.velocity.runtime.RuntimeInstance;
import org.apache.velocity.runtime.parser.node.SimpleNode;
import org.quartz.CronExpression;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Prints templates and cron expressions with the verdicts of the Velocity and the Quartz on the classpath, as
 * JSON Lines. A template is parsed and initialised, as on loading. None is rendered.
 */
public final class Verdicts {
    private static final int CORPUS_MUTATIONS = 10_000;
    private static final int CORNER_MUTATIONS = 100_000;

    private static final Language VELOCITY = new Language("velocity", RuntimeInstance.class, Verdicts::loads,
            "[$#]!?\\{?\\w*|\\.\\w+|[-+*/%&|<>=!]{1,2}|[(){}\\[\\]\"',:\\\\]|(?<=[(,\\w)])\\s|\\b(in|true|\\d+)\\b",
            "$ $! ${ $!{ $a $b.c $d.e( ${f} $true \\$ $\\! # ## #* *# #** #[[ ]]# #if #if( #if($a) #elseif #elseif($a)"
                    + " #else #{else} #end #{end} #endif #set #set( #set($a=1) #foreach #foreach($a\tin\t$b) #macro #macro(m)"
                    + " #m #m( #m() #@m() #define($d) #literal() #stop #break #parse #include #evaluate( #fff #1 \\# \\ \\\\"
                    + " ( ) [ ] { } , : . .. | || && ! == = < - + * \" ' \"\" \"s\" 's' \"$a\" \"#if\" \\u \\u0024 \\n 0 1.5 -1"
                    + " 1e3 in and not true null x _ @ ; \u00e9 \u001c \n \r\n \t");
    private static final Language QUARTZ = new Language("quartz", CronExpression.class, CronExpression::isValidExpression,
            "\\d+|[A-Za-z]{3}|.",
            "* ? / - , # L W LW L- C 0 1 2 5 6 7 8 12 13 23 24 30 31 32 59 60 70 98 99 1969 2030 2200 99999999999"
                    + " JAN dec SUN fri MONDAY X + . \uff15 \u00e9 \n \t");

    private record Language(String name, Class<?> library, Predicate<String> accepts, Pattern token, List<String> words) {
        Language(String name, Class<?> library, Predicate<String> accepts, String token, String words) {
            this(name, library, accepts, Pattern.compile(token), List.of(words.split(" ")));
        }

        /** The name, and the version in the name of the jar. */
        String reader() {
            String jar = library.getProtectionDomain().getCodeSource().getLocation().getPath();
            return name + " " + jar.replaceAll(".*-([\\d.]+)\\.jar", "$1");
        }
    }

    private static final RuntimeInstance ENGINE = new RuntimeInstance();
    private static final boolean IS_VELOCITY_1 = VELOCITY.reader().startsWith("velocity 1");
    private static int loaded;

    private final PrintStream out = new PrintStream(System.out, false, StandardCharsets.US_ASCII);
    private final Language language;
    private final String reader;
    private final Random random;

    private Verdicts(Language language, long seed) {
        this.language = language;
        reader = language.reader();
        random = new Random(seed);
    }

    /** Arguments: the corpus folder, the folder of the syntax crate's tests, and a seed. */
    public static void main(String[] args) throws Exception {
        // No template may see the macros of another.
        ENGINE.setProperty("velocimacro.permissions.allow.inline.local.scope", "true");
        ENGINE.setProperty("runtime.log.logsystem.class", "org.apache.velocity.runtime.log.NullLogChute");
        ENGINE.init();
        Set<String> templates = new LinkedHashSet<>();
        Set<String> schedules = new LinkedHashSet<>();
        collect(Path.of(args[0]), templates, schedules);
        long seed = Long.parseLong(args[2]);
        new Verdicts(VELOCITY, seed).printAll(templates, Path.of(args[1], "velocity", "corners.txt"));
        new Verdicts(QUARTZ, seed).printAll(schedules, Path.of(args[1], "cron", "corners.txt"));
    }

    private void printAll(Set<String> corpus, Path cornersFile) throws IOException {
        List<String> texts = List.copyOf(corpus);
        texts.forEach(text -> print("corpus", text));
        for (int i = 0; i < CORPUS_MUTATIONS && !texts.isEmpty(); i++) print("corpus mutations", mutate(pick(texts)));

        List<String> corners = Files.readAllLines(cornersFile).stream()
                .filter(line -> line.matches("[-+]+ .*"))
                .map(line -> line.substring(line.indexOf(' ') + 1).replace('\u00b6', '\n'))
                .toList();
        corners.forEach(corner -> print("corners", corner));
        // Mutants that parse are mutated further, which reaches odder valid texts than one edit can.
        List<String> pool = new ArrayList<>(corners);
        for (int i = 0; i < CORNER_MUTATIONS; i++) {
            String text = mutate(pick(random.nextInt(4) == 0 ? corners : pool));
            if (print("corner mutations", text)) pool.add(text);
        }
        out.flush();
    }

    /** The texts and attributes of email templates, any other that holds a directive, and cron expressions. */
    private static void collect(Path folder, Set<String> templates, Set<String> schedules) throws Exception {
        Pattern directive = Pattern.compile("#(if|foreach|set) ?\\(");
        DefaultHandler collector = new DefaultHandler() {
            private final StringBuilder text = new StringBuilder();
            private final List<String> open = new ArrayList<>();

            @Override
            public void startDocument() {
                open.clear();
            }

            @Override
            public InputSource resolveEntity(String publicId, String systemId) {
                return new InputSource(new StringReader(""));
            }

            @Override
            public void startElement(String uri, String local, String name, Attributes attributes) {
                text.setLength(0);
                open.add(name);
                for (int i = 0; i < attributes.getLength(); i++) add(attributes.getValue(i));
            }

            @Override
            public void characters(char[] characters, int start, int length) {
                text.append(characters, start, length);
            }

            @Override
            public void endElement(String uri, String local, String name) {
                add(text.toString());
                text.setLength(0);
                open.remove(open.size() - 1);
            }

            private void add(String value) {
                if (value.isBlank()) return;
                boolean isMail = open.contains("EmailTemplate") && value.matches("(?s).*[$#].*");
                if (isMail || directive.matcher(value).find()) templates.add(value);
                if (open.contains("CronExpressions")) schedules.add(value);
            }
        };
        SAXParser parser = SAXParserFactory.newInstance().newSAXParser();
        int malformed = 0;
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(file -> file.toString().endsWith(".xml")).sorted().toList()) {
                try {
                    parser.parse(file.toFile(), collector);
                } catch (SAXException | IOException notXml) {
                    malformed++;
                }
            }
        }
        System.err.println(malformed + " files are not well-formed and were read up to their fault");
    }

    /** Deletes, doubles, replaces, precedes or follows one token, or cuts the text after it. */
    private String mutate(String text) {
        List<MatchResult> tokens = language.token().matcher(text).results().toList();
        if (tokens.isEmpty()) return text + pick(language.words());
        MatchResult token = pick(tokens);
        String other = random.nextInt(4) == 0 ? pick(tokens).group() : pick(language.words());
        String gap = random.nextInt(4) == 0 ? " " : "";
        if (random.nextInt(20) == 0) return text.substring(0, token.end());
        String replacement = switch (random.nextInt(5)) {
            case 0 -> gap;
            case 1 -> token.group() + gap + token.group();
            case 2 -> gap + other;
            case 3 -> token.group() + gap + other;
            default -> other + gap + token.group();
        };
        return text.substring(0, token.start()) + replacement + text.substring(token.end());
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    /** Velocity 1 and 2 take the template in different ways, so the calls are found by reflection. */
    private static boolean loads(String text) {
        String name = "template " + loaded++;
        Template template = new Template();
        template.setName(name);
        Object owner = IS_VELOCITY_1 ? name : template;
        try {
            SimpleNode tree = (SimpleNode) RuntimeInstance.class.getMethod("parse", Reader.class, owner.getClass())
                    .invoke(ENGINE, new StringReader(text), owner);
            InternalContextAdapterImpl context = new InternalContextAdapterImpl(new VelocityContext());
            context.pushCurrentTemplateName(name);
            context.setCurrentResource(template);
            tree.init(context, ENGINE);
            return true;
        } catch (NoSuchMethodException | IllegalAccessException unknownVersion) {
            throw new IllegalStateException(unknownVersion);
        } catch (Exception refusal) {
            return false;
        }
    }

    /** Returns the verdict that it prints. */
    private boolean print(String group, String text) {
        // Quartz puts every year of a range in a set, and runs out of memory on a long one.
        if (language == QUARTZ && text.matches("(?s).*(?<!\\d)0*[1-9]\\d{5,9}(?!\\d).*")) return false;
        StringBuilder line = new StringBuilder("{\"reader\":\"" + reader + "\",\"group\":\"" + group + "\",\"source\":\"");
        for (char c : text.toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') line.append(c);
            else line.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
        boolean parses = language.accepts().test(text);
        out.println(line.append("\",\"parses\":").append(parses).append(",\"year\":").append(Year.now()).append('}'));
        return parses;
    }
}
