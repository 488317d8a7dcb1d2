//! The part of `wasm-bindgen`'s program that `web/build` needs. As a member of the workspace it always has
//! the version that the module was compiled with, and there is nothing to install. It also gzips the module, with
//! Zopfli, since the app has a limit on its size.

use std::error::Error;
use std::fs;
use std::num::NonZeroU64;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (module, folder, keeps_names) = match arguments.as_slice() {
        [module, folder] => (module, folder, false),
        [module, folder, flag] if flag == "--keep-names" => (module, folder, true),
        _ => return Err("usage: bindgen MODULE FOLDER [--keep-names]".into()),
    };
    Bindgen::new()
        .input_path(module)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_name_section(!keeps_names)
        .remove_producers_section(true)
        .generate(folder)?;
    compress(&Path::new(folder).join("bindings_bg.wasm"))
}

fn compress(path: &Path) -> Result<(), Box<dyn Error>> {
    let options = Options { iteration_count: NonZeroU64::MIN, ..Options::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, Format::Gzip, fs::read(path)?.as_slice(), &mut packed)?;
    Ok(fs::write(path.with_extension("wasm.gz"), packed)?)
}
