//! The templates and the rules are embedded as folders, whose changes cargo would not otherwise notice.

fn main() {
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=campaigns/rules");
}
