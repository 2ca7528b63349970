//! Compares the class model with the output of `tools/oracles/classes/Reflect.java` on standard input.
//! The argument is the folder of jars that it was given; without one, the JDK table is compared.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Display;
use std::process::ExitCode;
use std::{env, io};

use files::Folder;
use java::{Class, Classpath, Method, Origin, Releases};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut builder = Classpath::builder();
    if let Some(lib) = env::args_os().nth(1) {
        for jar in Folder::on_disk(lib).files()?.into_iter().filter(|file| file.has_extension("jar")) {
            builder.jar(jar, "lib");
        }
    }
    let classpath = builder.build();
    let input = io::read_to_string(io::stdin())?;
    let mut blocks = input.split("\nclass ");
    let release = blocks
        .next()
        .and_then(|first| first.strip_prefix("release "))
        .ok_or("no release line")?
        .trim()
        .parse()?;

    let (mut classes, mut facts, mut differing) = (0, 0, 0);
    for block in blocks {
        let mut lines = block.lines();
        let name = lines.next().unwrap_or_default();
        let theirs: BTreeSet<_> = lines.map(str::to_owned).collect();
        let ours = classpath
            .class(name)
            .found()
            .map(|class| describe(&classpath, class, release))
            .unwrap_or_default();
        classes += 1;
        facts += theirs.len();
        if ours != theirs {
            differing += 1;
            println!("{name}");
            theirs.difference(&ours).take(3).for_each(|fact| println!("  only reflection: {fact}"));
            ours.difference(&theirs).take(3).for_each(|fact| println!("  only ours:       {fact}"));
        }
    }
    println!("Java {release}: {classes} classes, {facts} facts, {differing} classes differ");
    Ok(if differing == 0 && classes > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn describe(classpath: &Classpath, class: &Class, release: u8) -> BTreeSet<String> {
    let mut facts = callable(classpath, class, release);
    if class.origin != Origin::Jdk {
        // Reflection does not tell `? extends Object` from `?`.
        let plain = |fact: String| {
            fact.replace("? extends java.lang.Object>", "?>").replace("? extends java.lang.Object,", "?,")
        };
        facts.extend(declared(class).into_iter().map(plain));
    }
    facts
}

fn declared(class: &Class) -> Vec<String> {
    let (type_params, parent, interfaces) =
        (join(&class.type_params), join(&class.superclass), join(&class.interfaces));
    let mut facts =
        vec![format!("header {} <{type_params}> {parent} [{interfaces}]", class.modifiers.bits())];
    for field in &class.fields {
        let flags = format!("{} {} {}", field.modifiers.bits(), field.enum_constant, field.synthetic);
        facts.push(format!("field {flags} {} {} {}", field.name, field.ty.erasure(), field.ty));
    }
    for method in &class.methods {
        let params = join(method.params.iter().map(|param| &param.ty));
        let types = format!("{} ({params}) {}", method.returns.erasure(), method.returns);
        facts.push(format!("method {} {} {} {types}", method.name, method.bridge, common(method)));
    }
    facts.extend(class.constructors.iter().map(|constructor| format!("constructor {}", common(constructor))));
    facts
}

fn common(method: &Method) -> String {
    let params = join(method.params.iter().map(|param| param.ty.erasure()));
    let throws = join(method.throws.iter().map(|thrown| thrown.erasure()));
    let flags = format!("{} {} {}", method.modifiers.bits(), method.varargs, method.synthetic);
    format!("{flags} <{}> ({params}) [{throws}]", join(&method.type_params))
}

fn callable(classpath: &Classpath, class: &Class, release: u8) -> BTreeSet<String> {
    let present = |releases: Option<Releases>| releases.is_none_or(|releases| releases.contains(release));
    let all = classpath.ancestors(class).classes().flat_map(|ancestor| &ancestor.methods);
    let names: BTreeSet<_> = all.map(|method| &method.name).collect();
    let methods = names
        .into_iter()
        .filter_map(|name| classpath.methods(class, name).found())
        .flat_map(|overloads| [overloads.methods, overloads.generated].concat())
        .filter(|method| method.modifiers.is_public() && present(method.releases))
        // `getMethods` hides the static methods of a superinterface.
        .filter(|method| {
            !(method.modifiers.is_static() && method.class.is_interface() && method.class.name != class.name)
        })
        .map(|method| format!("calls {}/{}", method.name, method.params.len()));
    let fields =
        classpath.all_fields(class).filter(|field| field.modifiers.is_public() && present(field.releases));
    methods.chain(fields.map(|field| format!("reads {}", field.name))).collect()
}

fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
