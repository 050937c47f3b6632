/// Makes `Kind` (which game), `Setup` (one with its options) and `Game` (one in progress), each of
/// which passes a call on to the game's own `Definition`.
macro_rules! register {
    ($($name:ident($rules:ty) as $id:literal = $number:literal,)+) => {
        use schemars::{JsonSchema, Schema, SchemaGenerator};
        use serde::{Deserialize, Serialize, Serializer};

        use $crate::{cards::Suit, day::Moment, problem::Result};

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[schemars(rename = "GameId")]
        pub enum Kind {
            $(#[serde(rename = $id)] $name = $number,)+
        }

        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(tag = "game")]
        pub enum Setup {
            $(#[serde(rename = $id)] $name(<$rules as Definition>::Options),)+
        }

        pub enum Game {
            $($name($rules),)+
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$name,)+];

            pub fn id(self) -> &'static str {
                match self { $(Kind::$name => $id,)+ }
            }

            pub fn title(self) -> &'static str {
                match self { $(Kind::$name => stringify!($name),)+ }
            }

            pub fn abilities(self) -> Abilities {
                match self { $(Kind::$name => <$rules>::ABILITIES,)+ }
            }

            pub fn most_points(self) -> u32 {
                match self { $(Kind::$name => <$rules>::MOST_POINTS,)+ }
            }

            pub fn points(self, score: &message::Message) -> u32 {
                match self { $(Kind::$name => <$rules>::points(score),)+ }
            }

            pub fn refusals(self) -> message::Catalog {
                match self { $(Kind::$name => <$rules>::REFUSALS,)+ }
            }

            pub fn scores(self) -> message::Catalog {
                match self { $(Kind::$name => <$rules>::SCORES,)+ }
            }

            /// With its usual options.
            pub fn setup(self) -> Setup {
                match self { $(Kind::$name => Setup::$name(Default::default()),)+ }
            }

            pub fn hand(self) -> Hand {
                self.setup().hand()
            }

            /// The suits that a saved deck is indexed for.
            pub fn suits() -> impl Iterator<Item = Suit> {
                Kind::ALL.iter().map(|kind| kind.hand().pool.suit)
            }

            pub fn restore(self, state: State) -> Option<Game> {
                match self { $(Kind::$name => <$rules>::restore(state).map(Game::$name),)+ }
            }

            pub fn board_schema(self, schemas: &mut SchemaGenerator) -> Schema {
                match self { $(Kind::$name => <$rules as Definition>::Board::json_schema(schemas),)+ }
            }
        }

        impl Setup {
            pub fn kind(&self) -> Kind {
                match self { $(Setup::$name(_) => Kind::$name,)+ }
            }

            pub fn hand(&self) -> Hand {
                match self { $(Setup::$name(it) => <$rules>::hand(it),)+ }
            }

            pub fn begin(&self, deal: Deal, now: Moment) -> Result<Game> {
                match self { $(Setup::$name(it) => <$rules>::begin(deal, it, now).map(Game::$name),)+ }
            }

            pub fn check(&self) -> Result<()> {
                match self { $(Setup::$name(it) => it.check(),)+ }
            }

            pub fn for_daily(&self) -> Setup {
                match self { $(Setup::$name(it) => Setup::$name(it.for_daily()),)+ }
            }

            pub fn cards(&self) -> Option<usize> {
                match self { $(Setup::$name(it) => it.cards(),)+ }
            }

            pub fn for_task(&self, played: &Setup) -> Setup {
                match (self, played) {
                    $((Setup::$name(it), Setup::$name(played)) => Setup::$name(it.for_task(played)),)+
                    _ => self.clone(),
                }
            }

            pub fn allows(&self, played: &Setup) -> bool {
                match (self, played) {
                    $((Setup::$name(it), Setup::$name(played)) => it.allows(played),)+
                    _ => false,
                }
            }
        }

        /// Described as one flat set of fields, since a game ignores the others' options.
        impl JsonSchema for Setup {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                "Setup".into()
            }

            fn json_schema(schemas: &mut SchemaGenerator) -> Schema {
                let mut fields = serde_json::Map::new();
                fields.insert("game".into(), schemas.subschema_for::<Kind>().to_value());
                $(let own = <$rules as Definition>::Options::json_schema(schemas).to_value();
                fields.extend(own["properties"].as_object().cloned().unwrap_or_default());)+
                schemars::json_schema!({ "type": "object", "properties": fields, "required": ["game"] })
            }
        }

        impl Game {
            pub fn kind(&self) -> Kind {
                match self { $(Game::$name(_) => Kind::$name,)+ }
            }

            pub fn setup(&self) -> Setup {
                match self { $(Game::$name(rules) => Setup::$name(rules.options()),)+ }
            }

            pub fn rules(&self) -> &dyn Rules {
                match self { $(Game::$name(rules) => rules,)+ }
            }

            pub fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Game::$name(rules) => rules,)+ }
            }

            /// The game as a token stores it.
            pub fn stored(&self) -> impl Serialize {
                struct Stored<'a>(&'a Game);
                impl Serialize for Stored<'_> {
                    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                        match self.0 { $(Game::$name(rules) => rules.store().serialize(to),)+ }
                    }
                }
                Stored(self)
            }
        }

        /// The part of a game that its player may see.
        pub struct Board<'a>(pub &'a Game);

        impl Serialize for Board<'_> {
            fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                match self.0 { $(Game::$name(rules) => rules.board().serialize(to),)+ }
            }
        }
    };
}

pub(super) use register;
