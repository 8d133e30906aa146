//! Keeps the page's TypeScript types equal to these. `REGENERATE=1 cargo test` rewrites them.

use crate::*;
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Primitives and containers have no path, and need no declaration.
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

#[test]
fn generated_types_are_current() {
    let mut declarations = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    declarations.visit::<ClientMessage>();
    declarations.visit::<ServerMessage>();
    declarations.visit::<CreateRoom>();
    declarations.visit::<CreatedRoom>();
    declarations.visit::<PastRace>();
    declarations.visit::<PostedRun>();
    declarations.visit::<Replay>();
    declarations.visit::<ServerInfo>();
    let body = declarations.by_name.into_values().collect::<Vec<_>>().join("\n").replace(" \n", "\n");
    let generated = format!("// Generated from the protocol crate by `REGENERATE=1 cargo test`.\n\n{body}");

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../client-web/src/generated/protocol.ts");
    if std::env::var_os("REGENERATE").is_some() {
        std::fs::write(path, &generated).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == generated, "{path} is stale: run `REGENERATE=1 cargo test`");
}
