import com.sun.org.apache.xerces.internal.util.XMLGrammarPoolImpl;
import com.sun.org.apache.xerces.internal.xni.grammars.XMLGrammarDescription;
import java.io.File;
import java.io.StringReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/**
 * The least that a JVM verifier does: validate each file against a cached grammar, parse each script and load
 * each import. It resolves no variable, member or reference, and runs nothing.
 *
 * <p>Usage: Baseline DTD LIB_FOLDER FILE_OR_FOLDER
 */
public class Baseline extends DefaultHandler {
    private static final Pattern IMPORT = Pattern.compile("^\\s*import\\s+([\\w.]+)\\s*;", Pattern.MULTILINE);

    private final String dtd;
    private final ClassLoader classes;
    private StringBuilder source;
    private int scripts;
    private int faults;

    Baseline(String dtd, ClassLoader classes) {
        this.dtd = dtd;
        this.classes = classes;
    }

    public static void main(String[] arguments) throws Exception {
        List<URL> jars = new ArrayList<>();
        for (File jar : new File(arguments[1]).listFiles((folder, name) -> name.endsWith(".jar"))) {
            jars.add(jar.toURI().toURL());
        }
        String dtd = Path.of(arguments[0]).toUri().toString();
        Baseline baseline = new Baseline(dtd, new URLClassLoader(jars.toArray(new URL[0])));

        SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
        factory.setValidating(true);
        XMLReader reader = factory.newSAXParser().getXMLReader();
        reader.setProperty("http://apache.org/xml/properties/internal/grammar-pool", new OneGrammar());
        reader.setContentHandler(baseline);
        reader.setErrorHandler(baseline);
        reader.setEntityResolver(baseline);

        List<Path> files;
        try (Stream<Path> walk = Files.walk(Path.of(arguments[2]))) {
            files = walk.filter(path -> path.toString().endsWith(".xml")).toList();
        }
        for (Path file : files) {
            try {
                reader.parse(file.toUri().toString());
            } catch (SAXParseException malformed) {
                baseline.faults++;
            }
        }
        System.out.println(files.size() + " files, " + baseline.scripts + " scripts, " + baseline.faults + " faults");
    }

    /** Every file names the same DTD, from whatever folder and under whatever root. */
    static class OneGrammar extends XMLGrammarPoolImpl {
        @Override
        public boolean equals(XMLGrammarDescription left, XMLGrammarDescription right) {
            return true;
        }

        @Override
        public int hashCode(XMLGrammarDescription description) {
            return 0;
        }
    }

    @Override
    public InputSource resolveEntity(String publicId, String systemId) {
        return new InputSource(dtd);
    }

    @Override
    public void error(SAXParseException violation) {
        faults++;
    }

    @Override
    public void startElement(String uri, String local, String name, Attributes attributes) {
        source = name.equals("Source") ? new StringBuilder() : null;
    }

    @Override
    public void characters(char[] text, int start, int length) {
        if (source != null) {
            source.append(text, start, length);
        }
    }

    @Override
    public void endElement(String uri, String local, String name) {
        if (source != null) {
            check(source.toString());
        }
        source = null;
    }

    private void check(String script) {
        scripts++;
        try {
            bsh.Parser parser = new bsh.Parser(new StringReader(script + ";"));
            while (!parser.Line()) {
                parser.popNode();
            }
        } catch (Exception | Error syntaxError) {
            faults++;
        }
        for (Matcher imported = IMPORT.matcher(script); imported.find(); ) {
            try {
                Class.forName(imported.group(1), false, classes);
            } catch (ClassNotFoundException | LinkageError missing) {
                faults++;
            }
        }
    }
}
