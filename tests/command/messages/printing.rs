use super::snapshot;
use crate::support::{Desk, FILE};
use crate::war::{War, conquest};

const LIST: &str = "name,kind,points,models\nAdders,infantry,100,5\nOx,vehicle,80,1\n";

/// All that a command line says, good news too. Clap's usage hint is left out, since it names the executable.
fn said(desk: &Desk, name: &str, line: &str) -> String {
    let ran = desk.run(&line.replace("FILE", FILE).split(' ').collect::<Vec<_>>());
    let text = (ran.err + &ran.out).replace('\\', "/");
    let lines = text
        .lines()
        .filter(|line| !["", "│"].contains(&line.trim()) && !line.starts_with("For more"));
    format!(
        "## {name} (exit {})\n{}\n\n",
        ran.code.unwrap(),
        lines.collect::<Vec<_>>().join("\n")
    )
}

fn with_templates(folder: &str) -> War {
    conquest().and(&format!("[print]; templates = '{folder}'"))
}

#[test]
fn printing() {
    let print = |name: &str, war: War, options: &str| {
        said(&war.desk(), name, &format!("print FILE {options}"))
    };
    let plain = |name: &str, options: &str| print(name, conquest(), options);
    let told = [
        plain("a kit", "--only map"),
        plain("pictures", "--only map,ledger -o kit.svg"),
        plain("a bad poster", "--poster 0x2"),
        plain("too many spares", "--spare 101"),
        plain("no such player", "--player Anne"),
        plain("over the campaign", "-o FILE"),
        plain("an unknown format", "-o kit.doc"),
        plain("no font", "--font-path fonts"),
        print(
            "nothing to print",
            conquest()
                .phase("Ann Bo Cy")
                .and("last = true")
                .gives("over = true"),
            "--player Ann",
        ),
        print(
            "a missing character",
            conquest().swap("Rook", "Rook\u{10fabc}"),
            "--only map",
        ),
        print("templates in a file", with_templates(FILE), "--only map"),
        print("no templates", with_templates("own"), "--only map"),
        print(
            "templates elsewhere",
            with_templates("../own"),
            "--only map",
        ),
        said(
            &with_templates("own").desk(),
            "no templates, in check",
            "check FILE",
        ),
        said(
            &conquest()
                .and("[print]; spare = 101; small = 5; bleed = 11")
                .desk(),
            "limits, in check",
            "check FILE",
        ),
        said(&Desk::new(), "nothing to watch", "print FILE --watch"),
    ];
    snapshot("printing", &told.concat());
}

#[test]
fn templates() {
    let own = |name: &str, template: &[u8], output: &str| {
        let desk = with_templates("own").desk();
        desk.write("own/ledger.typ", template);
        said(
            &desk,
            name,
            &format!("print FILE --only ledger -o {output}"),
        )
    };
    let attached = "#pdf.attach(\"kit.json\")\n".repeat(2);
    let told = [
        own("a mistake", b"#nonsense", "kit.pdf"),
        own("a warning", b"#text(font: \"Nonesuch\")[]", "kit.pdf"),
        own("a missing file", b"#read(\"motto.txt\")", "kit.pdf"),
        own("a file outside", b"#read(\"../motto.txt\")", "kit.pdf"),
        own(
            "a package",
            b"#import \"@preview/example:0.1.0\"",
            "kit.pdf",
        ),
        own("not text", b"\xff\xfe\x00\xd8\x00", "kit.pdf"),
        own(
            "a missing character",
            "#set text(font: \"Fira Sans\")\n\u{10fabc}".as_bytes(),
            "kit.pdf",
        ),
        own("no PDF", attached.as_bytes(), "kit.pdf"),
        own(
            "too big a picture",
            b"#set page(width: 9000cm, height: 9000cm)",
            "kit.png",
        ),
    ];
    snapshot("templates", &told.concat());
}

#[test]
fn blips() {
    let desk = conquest().desk();
    desk.write("ann.csv", LIST);
    desk.write("bo.csv", "name,points\nMystery,100\n");
    let blips = |name: &str, options: &str| said(&desk, name, &format!("blips {options}"));
    let told = [
        blips("a private file", "ann.csv --shuffle --only lists,reference"),
        blips("a guessed size", "bo.csv --only lists"),
        blips("a campaign with sides", "FILE --sides Ann"),
        blips("too many sides", "--sides A,B,C,D,E,F,G,H,I,J,K"),
        blips("a nameless side", "--sides Ann,"),
        blips("two sides alike", "--sides Ann,ann"),
        blips("a bad count", "--count many"),
        blips("a bad length", "--small wide"),
        blips("too many counters", "--count 1000,1"),
        blips("too few counters", "ann.csv --shuffle --count 1,0"),
        blips("nothing to shuffle", "--shuffle"),
        blips("too small", "--small 1"),
        blips("too big", "--large 300mm"),
        blips("too much bleed", "--bleed 11mm"),
        blips("over a list", "ann.csv -o ann.csv"),
    ];
    snapshot("blips", &told.concat());
}

#[test]
fn ejecting() {
    let (fresh, begun) = (Desk::new(), Desk::new());
    begun.write("templates/map.typ", "");
    let told = said(&fresh, "a fresh folder", "eject club")
        + &said(&begun, "a file of one's own", "eject");
    // The number of templates is no part of the wording.
    snapshot(
        "ejecting",
        &told
            .split(' ')
            .map(|word| word.parse::<u8>().map_or(word, |_| "N"))
            .collect::<Vec<_>>()
            .join(" "),
    );
}
