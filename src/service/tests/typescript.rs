//! The types of the requests and replies in TypeScript, which are made from those here.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::service::host::SearchProgress;
use crate::service::request::Handler;
use crate::service::{
    AnalyzeReply, ApplyReply, CheckReply, Failure, HintReply, Labelled, SolveReply, table,
};
use crate::testing::assert_fresh;

const HEADER: &str =
    "// Made from src/service/ by `UPDATE_GENERATED=1 cargo test generated`. Do not edit it.\n";

/// Each type that was reached, by its name.
pub struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    requests: String,
}

impl Declarations {
    fn new() -> Self {
        let config = Config::new().with_large_int("number");
        Self { config, types: BTreeMap::new(), requests: String::new() }
    }

    pub fn request<R: TS + 'static, T: TS + 'static>(&mut self, name: &str, _: Handler<R, T>) {
        self.visit::<R>();
        self.visit::<T>();
        let (keys, reply) = (R::name(&self.config), T::name(&self.config));
        self.requests += &format!("  {name}: [{keys}, {reply}];\n");
    }

    fn text(&self) -> String {
        self.types.values().map(String::as_str).collect()
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only a type of our own has a path.
        if T::output_path().is_none() || self.types.contains_key(&T::ident(&self.config)) {
            return;
        }
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("\n{docs}export {}\n", T::decl(&self.config));
        self.types.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_generated_types_of_the_package_are_fresh() {
    let mut types = Declarations::new();
    types.visit::<SolveReply>();
    types.visit::<HintReply>();
    types.visit::<CheckReply>();
    types.visit::<AnalyzeReply>();
    types.visit::<ApplyReply>();
    types.visit::<Labelled>();
    let import = "\nimport type { PuzzleFile } from \"./puzzle.js\";\n";
    assert_fresh("web/package/replies.ts", &[HEADER, import, &types.text()].concat());
}

#[test]
fn the_generated_types_of_the_app_are_fresh() {
    let mut types = Declarations::new();
    table::declare_all(&mut types);
    types.visit::<SearchProgress>();
    types.visit::<Failure>();
    let text = format!(
        "{HEADER}\nimport type {{ Scene }} from \"../../src/render/player/scene.js\";\n{}\n\
         /** For each request, its keys and its reply. */\nexport interface Requests {{\n{}}}\n",
        types.text(),
        types.requests
    );
    assert_fresh("web/app/service.ts", &text);
}
