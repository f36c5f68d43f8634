//! Imports point one way: down the table of modules in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn each_module_imports_only_from_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let table = page.split("## ").find(|section| section.starts_with("Modules")).unwrap();
    let rows: Vec<&str> = table.lines().filter_map(|line| line.split('|').nth(1)).collect();
    let layer = |module: &str| rows.iter().position(|row| row.contains(&format!("`{module}`")));

    let source = root.join("src");
    for file in files_under(&source)
        .into_iter()
        .filter(|file| file.extension().is_some_and(|kind| kind == "rs"))
    {
        let path = file.strip_prefix(&source).unwrap();
        let module = Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        if ["main", "lib"].contains(&module) || path.to_str().unwrap().contains("test") {
            continue;
        }
        let own = layer(module).unwrap_or_else(|| panic!("the table lacks {module}"));
        let code = fs::read_to_string(&file).unwrap();
        let code = code.split("mod tests {").next().unwrap();
        for import in code.split("crate::").skip(1) {
            let is_name = |sign: char| sign.is_alphanumeric() || sign == '_';
            let names = match import.strip_prefix('{') {
                Some(list) => list.split('}').next(),
                None => import.split(|sign| !is_name(sign)).next(),
            };
            for name in names.unwrap().split(", ") {
                assert!(name == module || layer(name) > Some(own), "{path:?} imports {name}");
            }
        }
        let outside = ["std::fs", "std::env", "std::time", "std::io", "macroquad"];
        assert!(
            Some(own) < layer("app") || !outside.iter().any(|name| code.contains(name)),
            "{path:?} is not pure"
        );
    }
}
