//! The library, as the page's worker calls it: JSON in, JSON out.
//!
//! Every call carries the campaign's text, so a new engine can take over at any call. What an engine
//! remembers only saves time. The page's types are generated from [`schema`].

mod catalogue;
mod changing;

mod files;
mod league;
mod lists;
mod night;
mod notice;
mod printing;
mod reading;

use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use warledger::Problem;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::Shelf;
use crate::notice::{Notice, Reply, notices};

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    shelf: Shelf,
}

/// Each call is a function of the shelf and its request.
macro_rules! calls {
    ($($module:ident::$name:ident,)*) => {
        fn dispatch(shelf: &mut Shelf, name: &str, request: Value) -> Reply<Value> {
            match name {
                $(stringify!($name) => answer($module::$name, shelf, request),)*
                _ => Err(Problem::error(format!("there is no call {name}")).into()),
            }
        }

        fn describe_all(types: &mut Types) {
            $(types.add(stringify!($name), $module::$name);)*
        }
    };
}

calls! {
    catalogue::catalogue,
    catalogue::names,
    changing::create,
    changing::edit,
    changing::next,
    changing::resolve,

    files::decode,
    league::enter,
    league::entries,
    lists::import,
    lists::read_list,
    night::night,
    night::night_chart,
    printing::blips,
    printing::print,
    reading::balance,
    reading::chart,
    reading::check,
    reading::news,
    reading::overview,
    reading::reached,
    reading::settings,
    reading::stories,
}

type Call<Request, Answer> = fn(&mut Shelf, Request) -> Reply<Answer>;

fn answer<Request: DeserializeOwned, Answer: Serialize>(
    call: Call<Request, Answer>,
    shelf: &mut Shelf,
    request: Value,
) -> Reply<Value> {
    // Some types check what the user typed as they are read, such as names and lengths.
    let request =
        serde_json::from_value(request).map_err(|error| Problem::error(error.to_string()))?;
    Ok(json!(call(shelf, request)?))
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes `[name, request]`, and gives `{ "Ok": reply }` or `{ "Err": notices }`.
    pub fn call(&mut self, call: &str) -> String {
        let reply = match serde_json::from_str::<(String, Value)>(call) {
            Ok((name, request)) => dispatch(&mut self.shelf, &name, request),
            Err(error) => Err(Problem::error(error.to_string()).into()),
        };
        match reply {
            Ok(reply) => format!("{{\"Ok\":{reply}}}"),
            Err(problems) => json!({ "Err": notices(&problems.0) }).to_string(),
        }
    }
}

struct Types {
    requests: schemars::SchemaGenerator,
    replies: schemars::SchemaGenerator,
    calls: Map<String, Value>,
}

impl Types {
    fn add<Request: schemars::JsonSchema, Answer: schemars::JsonSchema>(
        &mut self,
        name: &str,
        _: Call<Request, Answer>,
    ) {
        let mut parts = Map::new();
        parts.insert(
            "request".into(),
            self.requests.subschema_for::<Request>().into(),
        );
        parts.insert(
            "reply".into(),
            self.replies.subschema_for::<Answer>().into(),
        );
        self.calls.insert(name.into(), object_of(parts));
    }
}

fn object_of(properties: Map<String, Value>) -> Value {
    let required: Vec<&String> = properties.keys().collect();
    json!({ "type": "object", "required": required, "properties": properties })
}

/// The JSON Schema of every call's request and reply.
#[wasm_bindgen]
pub fn schema() -> String {
    let settings = SchemaSettings::draft07();
    let mut types = Types {
        requests: settings.clone().for_deserialize().into_generator(),
        replies: settings.for_serialize().into_generator(),
        calls: Map::new(),
    };
    describe_all(&mut types);
    types.replies.subschema_for::<Notice>();
    // A type that goes both ways is described as it is read, which is the looser.
    let mut definitions = types.replies.take_definitions(true);
    definitions.extend(types.requests.take_definitions(true));
    let mut schema = object_of(types.calls);
    schema["definitions"] = definitions.into();
    schema.to_string()
}
