import bsh.Parser;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Prints scripts with the verdict of BeanShell's own parser, as JSON Lines. Nothing is evaluated. */
public final class Verdicts {
    private static final int CORPUS_MUTATIONS = 20_000;
    private static final int CORNER_MUTATIONS = 200_000;

    private static final String STRING = "\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"";
    private static final String COMMENT = "//[^\\r\\n]*+|/\\*(?s:.*?)\\*/";
    private static final Pattern SSB_TOKEN = Pattern.compile("%%[\\w.-]+%%");
    private static final Pattern MODEL_PATH = Pattern.compile(STRING + "|" + COMMENT + "|(\\$\\([^)]*\\))");
    private static final Pattern TOKEN = Pattern.compile(
            STRING + "|" + COMMENT + "|'(?:[^'\\\\]|\\\\.)'|@?[\\w$]+|[-+*/%&|^<>=!]{1,3}|\\S");
    private static final String[] VOCABULARY = ("( ) { } [ ] [] ; , . : ? = == < > >> >>> <= += ++ -- + - * / % & | ^ && ! ~"
            + " -> :: ... @ @or @gt @and_assign # #! \\ \" ' \"\"\" /* */ // /** /**/ /**d*/ \n \r <T> <K,V> <> .class"
            + " x String assert 0 08 1L 1.5 .5e3 0x 4294967296 99999999999 'c' \"s\" \"\\18\" \\u0041 \\u \u00e9 \u00a0 \u200b"
            + " abstract boolean break case catch class const continue default do else enum extends final finally for"
            + " goto if implements import instanceof int interface native new null package private public return static"
            + " switch synchronized throw throws transient true try void while").split(" ");

    private final PrintStream out = new PrintStream(System.out, false, StandardCharsets.US_ASCII);
    private final Random random;

    private Verdicts(long seed) {
        random = new Random(seed);
    }

    /** Arguments: the corpus folder, the file of grammar corners, and a seed. */
    public static void main(String[] args) throws Exception {
        Verdicts verdicts = new Verdicts(Long.parseLong(args[2]));
        verdicts.corners(Path.of(args[1]));
        verdicts.corpus(Path.of(args[0]));
        verdicts.out.flush();
    }

    private void corners(Path file) throws IOException {
        List<String> corners = Files.readAllLines(file).stream()
                .filter(line -> line.startsWith("+ ") || line.startsWith("- "))
                .map(line -> line.substring(2))
                .toList();
        corners.forEach(corner -> print("corners", corner));
        // Mutants that parse are mutated further, which reaches odder valid scripts than one edit can.
        List<String> pool = new ArrayList<>(corners.stream().map(Verdicts::rewriteModelPaths).toList());
        for (int i = 0; i < CORNER_MUTATIONS; i++) {
            String script = mutate(pick(random.nextInt(4) == 0 ? pool.subList(0, corners.size()) : pool));
            // In a call's arguments, BeanShell must also get through the script by lookahead.
            boolean isWrapped = random.nextInt(3) == 0;
            boolean parses = print("corner mutations", isWrapped ? "f(new A() { " + script + " });" : script);
            if (parses && !isWrapped) pool.add(script);
        }
    }

    private void corpus(Path folder) throws Exception {
        List<String> scripts = scriptsIn(folder);
        scripts.forEach(script -> print("corpus", script));
        for (int i = 0; i < CORPUS_MUTATIONS; i++) {
            print("corpus mutations", mutate(rewriteModelPaths(pick(scripts))));
        }
    }

    /** The distinct, token-free texts of Source elements and of "script:" attribute values. */
    private static List<String> scriptsIn(Path folder) throws Exception {
        Set<String> scripts = new LinkedHashSet<>();
        DefaultHandler collector = new DefaultHandler() {
            private final StringBuilder text = new StringBuilder();

            @Override
            public InputSource resolveEntity(String publicId, String systemId) {
                return new InputSource(new StringReader(""));
            }

            @Override
            public void startElement(String uri, String local, String name, Attributes attributes) {
                text.setLength(0);
                for (int i = 0; i < attributes.getLength(); i++) {
                    String value = attributes.getValue(i);
                    if (value.startsWith("script:")) scripts.add(value.substring("script:".length()).trim());
                }
            }

            @Override
            public void characters(char[] characters, int start, int length) {
                text.append(characters, start, length);
            }

            @Override
            public void endElement(String uri, String local, String name) {
                if (name.equals("Source")) scripts.add(text.toString().trim());
            }
        };
        SAXParser parser = SAXParserFactory.newInstance().newSAXParser();
        int malformed = 0;
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Verdicts::isXml).sorted().toList()) {
                try {
                    parser.parse(file.toFile(), collector);
                } catch (SAXException | IOException notXml) {
                    malformed++;
                }
            }
        }
        System.err.println(malformed + " files are not well-formed and were read up to their fault");
        scripts.removeIf(script -> script.isEmpty() || SSB_TOKEN.matcher(script).find());
        return new ArrayList<>(scripts);
    }

    private static boolean isXml(Path file) {
        return Files.isRegularFile(file) && file.toString().toLowerCase().endsWith(".xml");
    }

    /** Deletes, doubles, replaces or precedes one token. */
    private String mutate(String script) {
        List<MatchResult> tokens = TOKEN.matcher(script).results().toList();
        if (tokens.isEmpty()) return script;
        MatchResult token = pick(tokens);
        String other = random.nextInt(4) == 0 ? pick(tokens).group() : pick(List.of(VOCABULARY));
        String gap = random.nextInt(4) == 0 ? "" : " ";
        String replacement = switch (random.nextInt(4)) {
            case 0 -> "";
            case 1 -> token.group() + gap + token.group();
            case 2 -> gap + other + gap;
            default -> gap + other + gap + token.group();
        };
        return script.substring(0, token.start()) + replacement + script.substring(token.end());
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    /** IdentityIQ turns each model path into a method call before BeanShell sees it. */
    private static String rewriteModelPaths(String script) {
        return MODEL_PATH.matcher(script).replaceAll(
                match -> Matcher.quoteReplacement(match.group(1) == null ? match.group() : "MapUtil.get(model, \"path\")"));
    }

    private static boolean parses(String script) {
        Parser parser = new Parser(new StringReader(script.endsWith(";") ? script : script + ";"));
        try {
            while (!parser.Line()) parser.popNode();
            return true;
        } catch (bsh.ParseException | Error refusal) { // The lexer refuses with a bare Error.
            return false;
        }
    }

    /** Returns the verdict that it prints. */
    private boolean print(String group, String script) {
        StringBuilder line = new StringBuilder("{\"group\":\"" + group + "\",\"source\":\"");
        for (char c : script.toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') line.append(c);
            else line.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
        boolean parses = parses(rewriteModelPaths(script));
        out.println(line.append("\",\"parses\":").append(parses).append('}'));
        return parses;
    }
}
