//! The templates are embedded as a folder, whose changes cargo would not otherwise notice.

fn main() {
    println!("cargo::rerun-if-changed=templates");
}
