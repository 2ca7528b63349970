import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads documents, each after its length, and prints "ok" or the JDK's first complaint for each. */
public class Verdicts {
    public static void main(String[] arguments) throws Exception {
        byte[] dtd = Files.readAllBytes(Path.of(arguments[0]));
        DefaultHandler handler = new DefaultHandler() {
            // Whatever a document names, it gets this DTD, so nothing is ever fetched.
            @Override
            public InputSource resolveEntity(String publicId, String systemId) {
                return new InputSource(new ByteArrayInputStream(dtd));
            }

            @Override
            public void error(SAXParseException error) throws SAXException {
                throw error;
            }
        };
        SAXParserFactory factory = SAXParserFactory.newInstance();
        factory.setValidating(true);
        DataInputStream input = new DataInputStream(new BufferedInputStream(System.in));
        for (byte[] length = input.readNBytes(4); length.length == 4; length = input.readNBytes(4)) {
            byte[] document = input.readNBytes(ByteBuffer.wrap(length).getInt());
            System.out.println(verdict(factory.newSAXParser(), document, handler));
        }
    }

    private static String verdict(SAXParser parser, byte[] document, DefaultHandler handler) {
        try {
            parser.parse(new ByteArrayInputStream(document), handler);
            return "ok";
        } catch (SAXException | IOException error) {
            String message = error.toString().replaceAll("[^ -~]", "?");
            return message.substring(0, Math.min(message.length(), 240));
        }
    }
}
