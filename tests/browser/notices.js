// What the licence notices of both the app and the package have to say.

import assert from "node:assert/strict";

/** @param {string} notices */
export function assertNoticesOfModule(notices) {
  for (const linked of ["serde_json", "hashbrown", "wasm-bindgen", "The Rust standard library"]) {
    assert.match(notices, new RegExp(`^- ${linked} `, "m"));
  }
  // The program's crates, the macros and the tests' crates are not in the module.
  assert.doesNotMatch(notices, /^- (clap|png|syn|serde_derive|ts-rs|turnwise) /m);
  assert.match(notices, /Copyright \(c\) 2016 Amanieu d'Antras/);
  assert.match(notices, /Permission is hereby granted, free of charge/);
  assert.match(notices, /TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION/);
  // encoding_rs asks for this licence beside MIT.
  assert.match(notices, /Copyright © WHATWG/);
}
