//! Imports run one way: down the layers of `docs/architecture.md`, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::{self, Visit};

const LAYERS: [&str; 9] =
    ["tools", "host", "app", "screens", "ui", "model", "content", "rules", "base"];
const IO_MODULES: [&str; 7] =
    ["std::fs", "std::env", "std::time", "std::io", "std::thread", "std::process", "macroquad"];

/// A module or an item, as the names on the way to it.
type Name = Vec<String>;

/// Collects every path that one file names. Only modules marked `#[cfg(test)]` are left out.
#[derive(Default)]
struct Source {
    paths: Vec<Name>,
    children: Vec<String>,
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let is_cfg_test =
        |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attributes.iter().any(|attribute| attribute.meta.require_list().is_ok_and(is_cfg_test))
}

impl Source {
    fn add_tree(&mut self, mut path: Name, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                self.add_tree(path, &inner.tree);
            }
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_tree(path.clone(), tree);
                }
            }
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.push(ident.to_string());
                self.paths.push(path);
            }
            syn::UseTree::Glob(_) => self.paths.push(path),
        }
    }
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if !is_for_tests(&module.attrs) {
            assert!(module.content.is_none(), "{} needs a file of its own", module.ident);
            self.children.push(module.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.add_tree(Name::new(), &import.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// Returns each module of the program, with the paths that it names.
fn modules() -> BTreeMap<Name, Vec<Name>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = BTreeMap::new();
    let mut waiting = vec![Name::new()];
    while let Some(module) = waiting.pop() {
        let place = root.join(module.join("/"));
        let files = [place.join("lib.rs"), place.join("mod.rs"), place.with_extension("rs")];
        let code = files.iter().find_map(|file| std::fs::read_to_string(file).ok()).unwrap();
        let mut source = Source::default();
        source.visit_file(&syn::parse_file(&code).unwrap());
        waiting.extend(source.children.into_iter().map(|child| [&module[..], &[child]].concat()));
        let paths = source.paths.iter().map(|path| absolute_path(&module, path)).collect();
        modules.insert(module, paths);
    }
    modules
}

/// Spells a path that begins with `super` out from `crate`.
fn absolute_path(module: &Name, path: &Name) -> Name {
    let supers = path.iter().take_while(|name| *name == "super").count();
    if supers == 0 {
        return path.clone();
    }
    [&["crate".into()], &module[..module.len() - supers], &path[supers..]].concat()
}

/// Returns a pair for each import of one module from another. The pair names the two ancestors of
/// those modules that are siblings, such as `host` and `app`.
fn imports_between_siblings() -> BTreeSet<(Name, Name)> {
    let modules = modules();
    let mut imports = BTreeSet::new();
    for (module, paths) in &modules {
        for path in paths.iter().filter(|path| path[0] == "crate") {
            let target = &path[1..];
            let Some(depth) = module.iter().zip(target).position(|(ours, theirs)| ours != theirs)
            else {
                continue;
            };
            if modules.contains_key(&target[..=depth]) {
                imports.insert((module[..=depth].to_vec(), target[..=depth].to_vec()));
            }
        }
    }
    imports
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let depth_of = |layer: &Name| {
        LAYERS.iter().position(|name| *name == layer[0]).expect("a layer is not listed")
    };
    let imports = imports_between_siblings();
    assert!(imports.contains(&(vec!["host".into()], vec!["app".into()])));
    for (from, to) in imports.iter().filter(|(from, _)| from.len() == 1) {
        assert!(depth_of(from) < depth_of(to), "{from:?} imports {to:?}");
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut imports = imports_between_siblings();
    // An import is in no circle if its target imports nothing, or if nothing imports its source.
    // Such imports are removed until only circles are left.
    loop {
        let (importers, imported): (BTreeSet<Name>, BTreeSet<Name>) =
            imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if imports.len() == before {
            break;
        }
    }
    assert!(imports.is_empty(), "{imports:?}");
}

#[test]
fn below_the_host_there_is_no_clock_file_or_window() {
    for (module, paths) in modules() {
        if module.first().is_none_or(|layer| layer == "host" || layer == "tools") {
            continue;
        }
        for path in paths.iter().map(|path| path.join("::")) {
            assert!(
                !IO_MODULES.iter().any(|outside| path.starts_with(outside)),
                "{module:?} uses {path}"
            );
        }
    }
}
