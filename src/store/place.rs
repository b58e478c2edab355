//! Where an element stands, and so under which name its game and its answers are kept.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::digest;

/// Parameters that say how a visitor came to a page, or how it looks, and not which page it is.
#[rustfmt::skip]
const INCIDENTAL: [&str; 14] = [
    "lang", "theme", "ref", "source", "from", "spm", "igshid", "mkt_tok", "module_item_id",
    "forceview", "redirect", "sesskey", "isappinstalled", "si",
];
const INCIDENTAL_STARTS: [&str; 6] = ["utm_", "mc_", "mtm_", "pk_", "share_", "_"];

#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Place {
    pub(crate) path: String,
    /// That of a page that is not the site's own, without the `?`.
    pub(crate) query: String,
    /// The element's `id`, or its turn among equal ones.
    pub(crate) element: String,
    pub(crate) frame: Option<HostFrame>,
    /// It is one of the site's own pages, and in no frame.
    pub(crate) is_own_page: bool,
    /// The page was reloaded or gone back to, and not opened from a link.
    pub(crate) is_reload: bool,
    /// The date there, such as `2027-01-05`.
    pub(crate) today: String,
}

#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
pub(crate) struct HostFrame {
    /// The address of the page around it, as far as that tells it.
    pub(crate) referrer: String,
    /// Its name, or its turn among that page's frames.
    pub(crate) name: String,
    /// How many frames after the first of this name it comes.
    pub(crate) offset: i32,
}

fn is_incidental(name: &str) -> bool {
    INCIDENTAL.contains(&name)
        || INCIDENTAL_STARTS.iter().any(|start| name.starts_with(start))
        || name.ends_with("clid")
}

/// A query's parameters that tell one page from another, in the order of their names.
pub(crate) fn telling_parameters(query: &str) -> BTreeMap<String, String> {
    let mut parameters = BTreeMap::new();
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        if !is_incidental(&name) {
            parameters.insert(name.into_owned(), value.into_owned());
        }
    }
    parameters
}

pub(crate) fn write_query(parameters: &BTreeMap<String, String>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters).finish()
}

impl Place {
    /// A digest of the element and its page, then `?` and those of the page's parameters.
    pub(crate) fn name(&self, attributes: &BTreeMap<String, String>) -> String {
        let HostFrame { referrer, name, offset } = self.frame.clone().unwrap_or_default();
        let (host, host_query) = referrer.split_once('?').unwrap_or((&referrer, ""));
        let [path, host] = [&self.path, host].map(|path| path.trim_end_matches("index.html"));
        let attributes = write_query(attributes);
        let mut full =
            digest(&format!("{path}?{attributes}#{} {host} {name} {offset}", self.element));
        full.push('?');
        for (name, value) in telling_parameters(&format!("{}&{host_query}", self.query)) {
            full += &format!("{}={}&", digest(&name), digest(&value));
        }
        full
    }

    /// The names that it had in versions 2 and 1. Version 2 took the page's address as it came.
    pub(crate) fn former_names(&self, attributes: &BTreeMap<String, String>) -> Vec<String> {
        let (attributes, path) =
            (write_query(attributes), self.path.trim_end_matches("index.html"));
        let second = |clean: fn(&str) -> String| {
            let frame = self.frame.as_ref().map_or(String::new(), |frame| {
                let (page, query) = frame.referrer.split_once('?').unwrap_or((&frame.referrer, ""));
                let query = clean(query);
                format!(" {page}{}{query} {}", if query.is_empty() { "" } else { "?" }, frame.name)
            });
            digest(&format!("{path}?{attributes}#{} {}{frame}", clean(&self.query), self.element))
        };
        let plain = |query: &str| {
            let is_telling = |pair: &&str| !is_incidental(pair.split('=').next().unwrap_or(pair));
            query.split('&').filter(is_telling).collect::<Vec<_>>().join("&")
        };
        match &self.frame {
            // The copies of a frame were one, which the first goes on with.
            Some(frame) if frame.offset != 0 => Vec::new(),
            _ => vec![
                second(str::to_owned),
                second(plain),
                digest(&format!("{}?{attributes}", self.path)),
            ],
        }
    }
}

/// Whether, of two names of one element, no parameter has one value here and another there.
pub(crate) fn differ_by_additions(one: &str, other: &str) -> bool {
    let mut parameters =
        one.split(['?', '&']).filter_map(|pair| Some((pair.split_once('=')?.0, pair)));
    parameters.all(|(name, pair)| other.contains(pair) || !other.contains(&format!("{name}=")))
}
