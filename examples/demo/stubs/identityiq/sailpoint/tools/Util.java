package sailpoint.tools;

import java.io.File;
import java.io.InputStream;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.TimeZone;
import java.util.function.Function;
import java.util.stream.Stream;

/** Null-safe helpers for strings, collections and dates. */
public class Util {
    public Util() {}
    public static void sleep(int millis) {}
    public static String uuid() { return null; }
    public static String getHostName() { return null; }

    /** Compares two values that may be {@code null}. */
    public static boolean nullSafeEq(Object o1, Object o2) { return false; }

    /** Compares two values that may be {@code null}. */
    public static boolean nullSafeEq(Object o1, Object o2, boolean nullsEq) { return false; }

    /** Compares two values that may be {@code null}. */
    public static boolean nullSafeEq(Object o1, Object o2, boolean nullsEq, boolean emptyStringToNull) { return false; }

    public static boolean nullSafeCaseInsensitiveEq(String o1, String o2) { return false; }
    public static boolean nullSafeContains(List list, Object o) { return false; }
    public static boolean nullSafeContains(String csv, Object o) { return false; }
    public static int nullSafeSize(List list) { return 0; }
    public static int rand(int low, int high) { return 0; }
    public static List asList(Object o) { return null; }
    public static boolean isEmpty(Iterator i) { return false; }

    /** Reads an iterator to its end, which closes its cursor. */
    public static void flushIterator(Iterator i) {}

    public static <T> T find(List<T> list, T t, Comparator<T> comparator) { return null; }

    /** Lets a loop run over a value that may be {@code null}. */
    public static <T> Iterable<T> safeIterable(Iterable<T> iterable) { return null; }

    public static <T> Stream<T> safeStream(Collection<T> collection) { return null; }
    public static <T> Iterable<T> iterate(Iterable<T> iterable) { return null; }
    public static int size(Collection c) { return 0; }
    public static int size(String s) { return 0; }
    public static boolean isEmpty(Collection collection) { return false; }
    public static boolean isEmpty(Object[] args) { return false; }
    public static boolean isEmpty(Map map) { return false; }
    public static boolean isEmpty(String csv) { return false; }
    public static String getString(Map map, String name) { return null; }
    public static boolean getBoolean(Map map, String name) { return false; }
    public static int getInt(Map map, String name) { return 0; }
    public static Date getDate(Map map, String name) { return null; }
    public static List<String> getStringList(Map m, String name) { return null; }
    public static Object get(Map map, String name) { return null; }
    public static Map scrubPasswords(Map sensitiveMap, List<String> secretAttributes) { return null; }
    public static String getString(String s) { return null; }
    public static String stripLeadingChar(String s, char c) { return null; }
    public static int atoi(String a) { return 0; }
    public static int atoi(String a, int def) { return 0; }
    public static boolean atob(String a) { return false; }
    public static String otoa(Object o) { return null; }

    /** Converts a value to a boolean. */
    public static boolean otob(Object o) { return false; }

    public static int otoi(Object o) { return 0; }

    /** Converts a value to a string. */
    public static String otos(Object o) { return null; }

    /** Converts a value to a list of strings. */
    public static List<String> otol(Object o) { return null; }

    /** Converts a value to a list of strings. */
    public static List<String> otol(Object o, boolean forceSplitOnComma) { return null; }

    public static Map<String, Object> otom(Object o) { return null; }

    /** Splits text at its commas. */
    public static List<String> csvToList(String src) { return null; }

    /** Splits text at its commas. */
    public static List<String> csvToList(String src, boolean filterEmpty) { return null; }

    public static String listToCsv(List list) { return null; }
    public static String listToCsv(List list, boolean filterEmpty) { return null; }
    public static String join(Collection c, String delimiter) { return null; }
    public static String readInputStream(InputStream inputStream) throws GeneralException { return null; }
    public static String readFile(String name) throws GeneralException { return null; }
    public static String readFile(File f) throws GeneralException { return null; }
    public static Date getDate(Object o) { return null; }
    public static String dateToString(Date src) { return null; }
    public static String dateToString(Date src, String format) { return null; }
    public static String dateToString(Date src, String format, TimeZone tz) { return null; }
    public static String dateToString(Date src, Integer dateFormat, Integer timeFormat) { return null; }
    public static String dateToString(Date src, Integer dateFormat, Integer timeFormat, TimeZone timeZone,
            Locale locale) { return null; }
    public static List stringToList(String value) { return null; }
    public static int getDaysDifference(Date d1, Date d2) { return 0; }
    public static String getResourcePath(String name) { return null; }
    public static String getApplicationHome() throws GeneralException { return null; }
    public static String getMessage(ResourceBundle bundle, String keyName) { return null; }
    public static String getMessage(ResourceBundle bundle, String keyName, boolean returnKey) { return null; }

    /** Tells whether a string is {@code null} or has nothing in it. */
    public static boolean isNullOrEmpty(String str) { return false; }

    /** Tells whether a string has something in it. */
    public static boolean isNotNullOrEmpty(String str) { return false; }

    public static boolean isAnyNullOrEmpty(String... vals) { return false; }
    public static boolean isNothing(String str) { return false; }
    public static boolean isInt(String str) { return false; }
    public static Function<Message, String> getLocalizedMessage(Locale locale, TimeZone timezone) { return null; }
    public static List getList(Object value) { return null; }
}
