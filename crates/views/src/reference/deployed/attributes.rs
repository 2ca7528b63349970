//! The attributes of one class, and the columns that are left for more.

use deployment::Layer;
use deployment::model::{AttributeFlow, ObjectAttribute, ObjectConfig};

use super::Pages;
use super::wording::{joined, name, names, paragraph, section, typed};
use crate::reference::View;

pub(super) fn page(pages: &Pages<'_>, class: &str) -> Option<View> {
    let (config, mut opening) = pages.open::<ObjectConfig>(class)?;
    if config.base == Some(Layer::Stock) {
        opening += "Attributes that were added in the UI are not known without an export.\n";
    }
    let role_types = config.role_types.iter().map(|it| match names(&it.flags) {
        flags if flags.is_empty() => name(&it.name),
        flags => format!("{}: {flags}", name(&it.name)),
    });
    let rest = free_columns(pages, class, &config) + &section("Role types", role_types);
    let (with_flows, others): (Vec<_>, Vec<_>) =
        config.attributes.iter().partition(|it| !it.sources.is_empty() || !it.targets.is_empty());
    let of_kind = |attributes: &[&ObjectAttribute]| {
        let those = |is_searchable| {
            joined(attributes.iter().filter(|it| it.is_searchable() == is_searchable).map(|it| described(it)))
        };
        paragraph("Searchable", &those(true)) + &paragraph("Not searchable", &those(false))
    };
    let all = of_kind(&[&with_flows[..], &others[..]].concat());
    let flows = with_flows.iter().map(|it| {
        let list = |label, flows: &[AttributeFlow]| {
            (!flows.is_empty()).then(|| format!(" {label} {}", joined(flows.iter().map(flow))))
        };
        let lists: Vec<_> =
            [list("from", &it.sources), list("to", &it.targets)].into_iter().flatten().collect();
        name(&it.name) + &lists.join(";")
    });
    let index = format!("{opening}{all}{rest}");
    Some(View::plain(index.clone() + &section("Sources and targets", flows)).with_index(index))
}

fn described(attribute: &ObjectAttribute) -> String {
    let column = attribute.column.as_deref().map(|it| if it == attribute.name { "named column" } else { it });
    let marks = [(attribute.is_multi, "multi"), (column.is_some(), column.unwrap_or_default())];
    typed(&attribute.name, attribute.ty.as_deref(), &marks)
}

fn flow(AttributeFlow { application, name: attribute, rule }: &AttributeFlow) -> String {
    match (application, rule) {
        (Some(application), Some(rule)) => format!("{} by the rule {}", name(application), name(rule)),
        (None, Some(rule)) => format!("the rule {}", name(rule)),
        (_, None) => {
            [attribute, application].into_iter().flatten().map(|it| name(it)).collect::<Vec<_>>().join(" of ")
        }
    }
}

fn free_columns(pages: &Pages<'_>, class: &str, config: &ObjectConfig) -> String {
    let Some(mapping) = pages.workspace.mappings().class(class) else {
        return "\nFree columns: not known, since the class has no Hibernate mapping here.\n".to_owned();
    };
    let is_taken = |column: &str| config.attributes.iter().any(|it| it.column.as_deref() == Some(column));
    let free = mapping.properties.iter().filter(|it| it.extended && !is_taken(&it.name));
    match names(free.map(|it| &it.name)) {
        free if free.is_empty() => paragraph("Free columns", "none"),
        free => paragraph("Free columns", &free),
    }
}
