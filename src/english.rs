//! Messages in English, from the same catalogues that the page uses.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::games::catalog::list_games;
use crate::kernel::{Arg, Message};

const COMMON: [&str; 8] = [
    include_str!("../www/locales/en/practice.ftl"),
    include_str!("../www/locales/en/train.ftl"),
    include_str!("python/messages.ftl"),
    include_str!("../www/locales/en/grading.ftl"),
    include_str!("../www/locales/en/confinement.ftl"),
    include_str!("../www/locales/en/verdicts.ftl"),
    include_str!("../www/locales/en/common.ftl"),
    include_str!("../www/locales/en/algorithms.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    bundle.add_function("SIGNED", signed).expect("a new name");
    for source in list_games!(english_of_games!()).into_iter().chain(COMMON) {
        let resource = FluentResource::try_new(source.to_owned()).expect("a valid catalogue");
        bundle.add_resource(resource).expect("each key stands once");
    }
    bundle
});

/// `SIGNED($points)` writes +3 or −3. The shell defines the same function.
fn signed<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => format!("{:+}", number.value).replace('-', "−").into(),
        _ => FluentValue::Error,
    }
}

impl fmt::Display for Message {
    /// A key or an argument that is missing shows in braces.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(pattern) = BUNDLE.get_message(self.key()).and_then(|message| message.value())
        else {
            return write!(out, "{{{}}}", self.key());
        };
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(number),
            other => FluentValue::from(other.to_string()),
        };
        let args: FluentArgs =
            self.args().iter().map(|(name, arg)| (&**name, value(arg))).collect();
        out.pad(&BUNDLE.format_pattern(pattern, Some(&args), &mut Vec::new()))
    }
}

impl fmt::Display for Arg {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
            Self::Message(message) => message.fmt(out),
            Self::List(items) => {
                items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ").fmt(out)
            }
        }
    }
}
