//! The typed references of email templates: those that start at an argument whose type the `Signature` gives,
//! or at the variable of a `#foreach` over such a reference. Only the parser picks them, not the checks' model.

use deployment::model::Signature;
use syntax::Span;
use syntax::velocity::{self, ExprKind, Node, Step, Version};
use syntax::xml::Element;

use crate::sites::Kind;

pub fn in_element(element: Element<'_>) -> Vec<(Kind, Span)> {
    let is_a_part =
        |owner: &Element<'_>| owner.name() == "EmailTemplate" && matches!(element.name(), "Body" | "Subject");
    let Some(owner) = element.parent().filter(is_a_part) else { return Vec::new() };
    let source = element.mapped_text();
    let template = velocity::parse(&source.text, Version::V2_3);
    let arguments = Signature::of(owner).inputs;
    let mut typed: Vec<&str> =
        arguments.iter().filter(|it| it.ty.is_some()).map(|it| it.name.as_str()).collect();
    add_loop_variables(&template.body, &mut typed);

    let mut sites = Vec::new();
    for reference in template.references().into_iter().filter(|it| typed.contains(&it.name.text.as_str())) {
        sites.push((Kind::TemplateName, reference.name.span));
        sites.extend(reference.steps.iter().filter_map(|step| match step {
            Step::Property(name) | Step::Call(name, _) => Some((Kind::TemplateMember, name.span)),
            Step::Index(_) => None,
        }));
    }
    sites.into_iter().filter_map(|(kind, span)| Some((kind, source.map.to_input_exact(span)?))).collect()
}

fn add_loop_variables<'t>(nodes: &'t [Node], typed: &mut Vec<&'t str>) {
    for node in nodes {
        match node {
            Node::If(branches) => branches.iter().for_each(|it| add_loop_variables(&it.body.nodes, typed)),
            Node::Directive(directive) => {
                if let ("foreach", [item, _, items]) =
                    (directive.name.text.as_str(), &directive.arguments[..])
                    && let (ExprKind::Reference(item), ExprKind::Reference(items)) = (&item.kind, &items.kind)
                    && typed.contains(&items.name.text.as_str())
                {
                    typed.push(&item.name.text);
                }
                add_loop_variables(&directive.body.nodes, typed);
            }
            Node::Print(_) | Node::Set { .. } => {}
        }
    }
}
