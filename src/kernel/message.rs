use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

type Args = Vec<(Cow<'static, str>, Arg)>;

/// Something to tell a person, errors included: a key into the message catalogues, with
/// arguments. It displays in English.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, tsify::Tsify)]
pub struct Message(
    // Boxed, since nearly every `Result` has one, and a small one takes far less code to pass on.
    Box<MessageParts>,
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, tsify::Tsify)]
struct MessageParts {
    #[tsify(type = "string")]
    key: Cow<'static, str>,
    #[serde(serialize_with = "as_map", deserialize_with = "from_map")]
    #[tsify(type = "Record<string, Arg>")]
    args: Args,
}

fn as_map<S: Serializer>(args: &Args, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(args.iter().map(|(name, value)| (name, value)))
}

fn from_map<'de, D: Deserializer<'de>>(input: D) -> Result<Args, D::Error> {
    struct Pairs;
    impl<'de> Visitor<'de> for Pairs {
        type Value = Args;
        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("a map")
        }
        fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Args, M::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    input.deserialize_map(Pairs)
}

impl Message {
    pub(crate) fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self(Box::new(MessageParts { key: key.into(), args: Vec::new() }))
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.0.args.push((name.into(), value.into()));
        self
    }

    pub(crate) fn key(&self) -> &str {
        &self.0.key
    }

    pub(crate) fn args(&self) -> &Args {
        &self.0.args
    }

    pub(crate) fn arg_mut(&mut self, name: &str) -> Option<&mut Arg> {
        self.0.args.iter_mut().find(|(key, _)| key == name).map(|(_, arg)| arg)
    }

    /// Another message's words, for the same arguments.
    pub(crate) fn reword(&mut self, other: Self) {
        self.0.key = other.0.key;
    }

    /// A number of points, to one decimal place.
    pub(crate) fn points(value: impl Into<f64>) -> Self {
        let rounded = (10.0 * value.into()).round() / 10.0 + 0.0;
        msg!("value-points", count = rounded.abs(), text = Arg::signed(rounded))
    }

    pub(crate) fn bad_json(error: serde_json::Error) -> Self {
        msg!("error-bad-json", detail = Arg::excerpt(&error.to_string()))
    }
}

impl std::error::Error for Message {}

/// `msg!("key", name = value, …)`. A test holds every key written this way to the catalogues.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::kernel::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use msg;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, tsify::Tsify)]
#[serde(untagged)]
pub(crate) enum Arg {
    Number(f64),
    Text(String),
    // Before `Message`, which could be read from a list too.
    List(Vec<Arg>),
    Message(Message),
}

impl Arg {
    pub(crate) fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// With a true minus sign, which a plain number in a sentence does not get.
    pub(crate) fn signed(number: impl ToString) -> Self {
        Self::Text(number.to_string().replace('-', "−"))
    }

    /// A user's text, cut short so that a pasted file cannot become the error message.
    pub(crate) fn excerpt(text: &str) -> Self {
        const MAX_CHARS: usize = 100;
        Self::Text(match text.char_indices().nth(MAX_CHARS) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        })
    }
}

macro_rules! numeric_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numeric_args!(u8, u16, u32, u64, usize, i32, f64);

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
