use super::{entry, snapshot};
use crate::support::{Desk, FILE};
use crate::war::{conquest, stellar};

#[test]
fn files() {
    let said = |desk: &Desk, args: &[&str]| desk.run(args).err;
    let check = |desk: Desk| said(&desk, &["check", FILE]);
    let unresolved = || conquest().phase("Ann Bo Cy").desk();
    let (folder, big, blocked, locked) = (Desk::new(), Desk::new(), unresolved(), unresolved());
    std::fs::create_dir(folder.path(FILE)).unwrap();
    std::fs::File::create(big.path(FILE))
        .unwrap()
        .set_len(17 << 20)
        .unwrap();
    blocked.write("campaign.toml.history", "");
    let mut permissions = std::fs::metadata(locked.path(FILE)).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(locked.path(FILE), permissions).unwrap();
    let edited = conquest()
        .phase("Ann Bo Cy")
        .and("result.scores.Ann = 9")
        .step("Ann claim", "world = 'Rook'")
        .desk();
    let full = conquest().phase("Ann Bo Cy");
    let full = full.and(&"#".repeat((16 << 20) - full.0.len() - 10)).desk();
    let told = [
        ("no file", check(Desk::new())),
        ("a folder", check(folder)),
        ("too big", check(big)),
        ("too big once written", said(&full, &["resolve", FILE])),
        ("a PDF", check(Desk::with("%PDF-1.7"))),
        (
            "no pack",
            check(stellar().swap("'stellar'", "'ours.toml'").desk()),
        ),
        (
            "a pack elsewhere",
            check(stellar().swap("'stellar'", "'../ours.toml'").desk()),
        ),
        ("no history", said(&blocked, &["resolve", FILE])),
        ("read-only", said(&locked, &["resolve", FILE])),
        ("nothing to undo", said(&unresolved(), &["undo", FILE])),
        (
            "no such turn",
            said(&stellar().desk(), &["status", FILE, "--turn", "3"]),
        ),
        ("a settled turn, viewed", said(&edited, &["status", FILE])),
    ];
    snapshot(
        "files",
        &told.map(|(name, said)| entry(name, &said)).concat(),
    );
}
