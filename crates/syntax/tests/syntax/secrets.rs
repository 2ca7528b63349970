//! The masker. In each case, what must be hidden stands between `⟦` and `⟧`, and all else must be shown.

use syntax::Span;
use syntax::secrets::{MASK, Secrets, mask};

const CODE: &[&str] = &[
    r#"String dbPassword = "⟦h\"é⟧";"#,
    r#"String password = "⟦ab"cd"e⟧";"#,
    r#"secret = "⟦unclosed⟧"#,
    "String password = “⟦abc⟧”;",
    "user.setPassword(‘⟦abc⟧’);",
    "pwd = &quot;⟦abc⟧&quot;;",
    "String password =\n  \"⟦two words⟧\"\n  + \"⟦more⟧\";\nlog.debug(\"Ada\");",
    "String password = ⟦abc⟧;",
    "password = ⟦p@ss!word⟧;",
    r#"pwd = given != null ? given : "⟦abc⟧";"#,
    r#"user.setPassword("⟦Password⟧");"#,
    r#"map.put("password", "⟦abc⟧"); map.put("user", "ada");"#,
    r#"String key = "password"; map.put(key, "⟦abc⟧"); map.put(other, "ada");"#,
    r#"env.put(Context.SECURITY_CREDENTIALS, "⟦abc⟧");"#,
    r#"new AttributeRequest("password", Operation.Set, "⟦abc⟧");"#,
    "DriverManager.getConnection(url,\n  \"sa\", \"⟦abc⟧\");",
    r#"context.encrypt("⟦abc⟧");"#,
    r#"store.load(in, "⟦changeit⟧".toCharArray());"#,
    r#"if (password.equals("⟦abc⟧") && kind.equals("admin")) {}"#,
    r#"user.getPassword().equals("⟦abc⟧")"#,
    r#"args.get("password") == "⟦abc⟧""#,
    r#""⟦abc⟧".equals(user.getPassword())"#,
    "String a = \"⟦abc⟧\";\nString b = a;\nString c = \"Ada\";\nuser.setPassword(b);",
    r#"headers.put("Authorization", "Bearer " + "⟦abc⟧");"#,
    r#"send("Basic ⟦YWRhOmFiYw==⟧");"#,
    r#"body = "{\"client_secret\":\"⟦abc⟧\",\"scope\":\"all\"}";"#,
    r#"passwordForProd = "⟦Tr0ub4dor⟧";"#,
    r#"k("⟦A1b2C3d4E5f6G7h8I9j0K1l2⟧");"#,
    "login(); // password: ⟦abc⟧",
    "// the password of ada is ⟦Tr0ub4dor⟧, for now",
    "CREATE USER ada IDENTIFIED BY '⟦abc⟧';",
];

const MARKUP: &[&str] = &[
    r#"<entry key="password" value='⟦abc⟧'/><entry key="user" value="ada"/>"#,
    "<entry value=\"⟦abc⟧\"\n key=\"AD Password\"/>",
    r#"<entry key="password" value=⟦abc⟧/>"#,
    r#"<entry key="password">⟦abc⟧</entry>"#,
    r#"<entry key="pwd"><value><String >⟦a<b⟧</String>"#,
    "<entry key=\"apiKey\">\n<value>\n<List>\n<String>⟦a b⟧</String>\n<String><![CDATA[⟦c⟧]]></String>\n</List></value></entry><String>d</String>",
    r#"<entry key="credentials"><value><Map><entry key="ada" value="⟦Tr0ub4dor⟧"/></Map></value></entry>"#,
    r#"<user username="ada" password="⟦password⟧" roles="admin"/>"#,
    r#"<Connector keystorePass="⟦changeit⟧" port="8443"/>"#,
    "<wsse:Password Type=\"text\">⟦abc⟧</wsse:Password>",
    r#"<property name="db.password" value="⟦abc⟧"/>"#,
    r#"<Variable name="token" initializer="string:⟦abc⟧"/>"#,
    r#"<Arg name="password" value='script:"⟦abc⟧"'/>"#,
    r#"<Field name="pin" type="secret"><Script><Source>return "⟦abc⟧";</Source></Script></Field>"#,
    r#"<Transition to="A" when="script:password.equals(&quot;⟦abc⟧&quot;)" name="b"/>"#,
    r#"<entry key="x" value="1:ACP:⟦0123456789abcdefghij==⟧"/>"#,
];

const SETTINGS: &[&str] = &[
    "password = ⟦abc⟧\nuser = ada",
    "db.password=⟦two words;x⟧\r\ndb.user=ada",
    "db.password ⟦abc⟧",
    "#db.password: ⟦abc⟧",
    "%%HOST%%=⟦ldap.example.com⟧",
    "export API_TOKEN=⟦abc⟧",
    "AWS_SECRET_ACCESS_KEY='⟦abc⟧'",
    "PGPASSWORD=⟦abc psql⟧",
    "db:\n  password: ⟦abc⟧\n  user: ada",
    "secret: |\n  ⟦abc⟧\n  ⟦def⟧\nuser: ada",
    "- name: DB_PASSWORD\n  value: ⟦abc⟧",
    r#"{"user": "ada", "password": "⟦abc⟧", "port": 1}"#,
    r#"{"name": "password", "value": "⟦abc⟧"}"#,
    "java -Ddb.password=⟦abc⟧ -jar a.jar",
    "keytool -storepass ⟦abc⟧ -list",
    "iiq console -u spadmin -p ⟦admin⟧",
    "curl -u ada:⟦abc⟧ https://example.com",
    r#"open("ftp://ada:⟦tr0@mbone⟧@h");"#,
    "jdbc:oracle:thin:scott/⟦tiger⟧@//db.example.com:1521/iiq",
    "sqlplus scott/⟦tiger⟧@orcl",
    r#"url = "jdbc:sqlserver://h;user=sa;password=⟦abc⟧;ssl=true";"#,
    "https://example.com/?access_token=⟦abc⟧&page=2",
];

const PLAIN: &[&str] = &[
    r#"headers.put("Authorization", "Bearer " + token);"#,
    r#"connection.setRequestProperty("Authorization", "Basic " + encoded);"#,
    r#"String password = (String) app.getAttributeValue("password");"#,
    r#"String token = context.getObjectByName(Custom.class, "Tokens").getString("current");"#,
    r#"log.debug("Cannot set the password: " + error + " for " + name);"#,
    r#"log.debug("The password has expired");"#,
    r#"sql = "where password='" + password + "'";"#,
    r#"void set(String given) { this.password = given; password = null; }"#,
    r#"names = Arrays.asList("password", "email");"#,
    r#"static final String ATT_PASSWORD = "password";"#,
    r#"<entry key="password" value="%%AD_PASSWORD%%"/><entry key="host" value="dc1.example.com"/>"#,
    r#"<entry key="passwordPolicy" value="Policy2"/><entry key="tokenUrl" value="https://example.com/t"/>"#,
    r#"<Arg name="password" value="ref:newPassword"/>"#,
    r#"<Rule name="Generate Password"><Source>return "x" + n;</Source></Rule>"#,
    r#"<Reference id="0a0000017e5c1f3b817e5c3f5a1b0042" name="convertBase64ToSha256String"/>"#,
    "password: ${DB_PASSWORD}\nuses: actions/checkout@v4\nmail: ada@example.com",
    "<Subject>Your credentials: $!accountName</Subject>",
    "http://example.com:8080/users/ada@example.com",
    r#"while (token != null && !token.isEmpty()) log.error("No password given!");"#,
    r#"headers.put("Authorization", "SSWS " + key); hex = "0123456789abcdef".toCharArray();"#,
    "List<Token> tokens = split(text);",
];

const FRAGMENTS: &[&str] = &[
    "  <String>⟦abc⟧</String>\n </List>\n</value>\n</entry>\n<entry key=\"a\"><value><String>b</String>",
    "   value=\"⟦abc⟧\"/>\n<entry key=\"a\" value=\"b\"/>",
    "  + \"⟦abc⟧\";\nlog.debug(\"Ada\");",
    "String a = \"⟦Tr0ub4dor⟧\";\nString b = \"Ada\";",
];

fn assert_marks(cases: &[&str], find: fn(&str) -> Secrets) {
    let marked = |case: &str| {
        let mut text = case.replace(['⟦', '⟧'], "");
        for span in find(&text).iter().collect::<Vec<_>>().into_iter().rev() {
            text.insert(span.end as usize, '⟧');
            text.insert(span.start as usize, '⟦');
        }
        text
    };
    let wrong: Vec<_> = cases.iter().map(|&case| (case, marked(case))).filter(|(a, b)| a != b).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn secrets_are_found_and_nothing_else() {
    assert_marks(&[CODE, MARKUP, SETTINGS, PLAIN].concat(), Secrets::find);
}

#[test]
fn a_fragment_hides_values_whose_names_it_may_lack() {
    assert_marks(FRAGMENTS, Secrets::in_fragment);
}

#[test]
fn a_line_keeps_its_columns_and_a_text_its_lines() {
    let text = "a\npwd = \"é1\"; b\nsecret=one\\\r\n two\nc";
    assert_eq!(Secrets::find(text).masked_line(text, Span::new(2, 16)), "pwd = \"**\"; b");
    assert_eq!(mask(text), format!("a\npwd = \"{MASK}\"; b\nsecret={MASK}\r\n{MASK}\nc"));
}

#[test]
fn spliced_cases_are_masked_without_a_panic() {
    let cases = [CODE, MARKUP, SETTINGS, PLAIN, FRAGMENTS].concat();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let mut text = String::new();
        for _ in 0..3 {
            let case = cases[rng.usize(..cases.len())];
            text.extend(case.chars().skip(rng.usize(..12)).take(rng.usize(..case.len())));
        }
        let masked = Secrets::in_fragment(&text).masked(&text);
        assert_eq!(masked.matches('\n').count(), text.matches('\n').count(), "{text}");
    }
}
