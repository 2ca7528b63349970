//! Times a classpath from cold, step by step: `classpath_timing FOLDER_OF_JARS [CACHE_FOLDER]`.

use std::env;
use std::error::Error;
use std::fmt::Debug;
use std::time::Instant;

use files::Folder;
use java::{Classpath, MemberKind};

const IMPORTED: [&str; 10] = [
    "org.apache.commons.lang3",
    "org.apache.commons.logging",
    "org.apache.http.client",
    "java.text",
    "java.sql",
    "javax.swing",
    "java.net",
    "java.io",
    "java.util",
    "java.lang",
];
const USED: &str = "String Object Integer Boolean Exception StringBuilder Math System List ArrayList Map HashMap Set \
    HashSet Iterator Calendar Collections Arrays UUID File URL Connection ResultSet SimpleDateFormat StringUtils \
    ArrayUtils Log LogFactory HttpClient Imaginary";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let jars =
        Folder::open(arguments.next().ok_or("usage: classpath_timing FOLDER_OF_JARS [CACHE_FOLDER]")?)?;
    let mut builder = Classpath::builder();
    for jar in jars.files()?.into_iter().filter(|file| file.has_extension("jar")) {
        builder.jar(jar, "lib");
    }
    if let Some(cache) = arguments.next() {
        builder.cache_folder(cache);
    }
    let classpath = builder.application_package("sailpoint").build();
    let imported = |name: &str| {
        IMPORTED.iter().find_map(|package| classpath.class(&format!("{package}.{name}")).found())
    };

    time("open the jars", || classpath.jar_count());
    time("30 names through 10 wildcard imports, with ancestors", || {
        USED.split(' ')
            .filter_map(imported)
            .filter(|class| classpath.ancestors(class).proves_absence())
            .count()
    });
    time("subtypes of an application class with an invented method", || {
        classpath.subtypes_with("sailpoint.object.Identity", MemberKind::Method, "getImaginary").items.len()
    });
    time("subtypes of Map with an invented method", || {
        classpath.subtypes_with("java.util.Map", MemberKind::Method, "getImaginary").items.len()
    });
    time("any class with an invented method", || classpath.any_class_has(MemberKind::Method, "getImaginary"));
    time("all class names", || classpath.class_names().len());
    time("the rest of warming", || classpath.warm());
    time("warm: subtypes of Map", || classpath.subtypes("java.util.Map").items.len());
    time("warm: subtypes of Serializable", || classpath.subtypes("java.io.Serializable").items.len());
    time("warm: search methods for 'attribute'", || {
        classpath.search_members(MemberKind::Method, "attribute").items.len()
    });
    time("warm: any class with an invented method", || {
        classpath.any_class_has(MemberKind::Method, "getUnreal")
    });
    time("warm: a million lookups", || {
        (0..1_000_000).filter(|_| classpath.class("java.util.HashMap").is_found()).count()
    });
    classpath.problems().iter().for_each(|problem| println!("{problem}"));
    Ok(())
}

fn time<T: Debug>(step: &str, work: impl FnOnce() -> T) {
    let start = Instant::now();
    let result = work();
    println!("{:9.2} ms  {step}: {result:?}", start.elapsed().as_secs_f64() * 1e3);
}
