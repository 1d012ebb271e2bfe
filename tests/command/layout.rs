//! `resolve` only adds to a file, however that is laid out.

use crate::support::{Desk, FILE};
use crate::war::{conquest, shows};

const ORDERS: &str = "orders = [{ player = 'Ann', attack = 'Bo', war_master = 'attack', attacking = 'Spearhead', \
    defending = 'Fortify' }, { player = 'Bo', pass = true }, { player = 'Cy', pass = true }]";
const STEP: &str = "[[turn.step]]\nplayer = 'Ann'\ndo = 'attack'\nresult = 'lost'\n";

fn set_up() -> String {
    conquest()
        .with("Ann", "war_master = { name = 'Oru' }")
        .with("Bo", "war_master = 'Grak'")
        .0
}

/// Ways to write one phase in which both War Masters roll, and that Ann ends on 4.
fn layouts() -> Vec<(&'static str, String)> {
    let top = set_up();
    let turn = |body: &str| format!("{top}\n# the night\n[[turn]] # one\n{ORDERS}\n{body}");
    let inline = |turns: &str| top.replacen("[map]", &format!("{turns}\n[map]"), 1);
    let forms = ["player = 'Ann'\nattack = 'Bo' # a grudge\nwar_master = 'attack'\nattacking = 'Spearhead'\ndefending = 'Fortify'",
        "player = 'Bo'\npass = true", "player = 'Cy'\npass = true"].map(|form| format!("[[turn.orders]]\n{form}\n")).concat();
    let (early, late) = top.split_at(top.find("[[player]]\nname = 'Cy'").unwrap());
    vec![
        ("plain", turn(STEP)),
        (
            "inline turns",
            inline(&format!(
                "turn = [ # all\n  {{ {ORDERS}, step = [{{ player = 'Ann', do = 'attack', result = 'lost' }}] }}, # one\n]"
            )),
        ),
        (
            "inline steps",
            turn(
                "step = [\n  # first\n  {player='Ann',do='attack',result='lost',units=['Oru']}, # close\n]\n",
            ),
        ),
        (
            "unit tables",
            turn(&format!(
                "{STEP}\n# ours\n[[turn.step.units]]\nname = 'Oru' # alive\n\n# the end\n"
            )),
        ),
        (
            "unit rows",
            turn(&format!(
                "{STEP}units = [\n    {{ name = 'Oru' }} # alive\n    # more?\n] # all\n"
            )),
        ),
        (
            "a lone unit",
            turn(&format!("{STEP}units = 'Oru' # alive\n")),
        ),
        (
            "empty lists",
            turn(&format!(
                "order = [] # roll it\n{STEP}units = [{{ name = 'Oru', rolls = [] }}]\n"
            )),
        ),
        ("order tables", format!("{top}[[turn]]\n{forms}{STEP}")),
        (
            "orders after steps",
            format!("{top}[[turn]]\n{STEP}{forms}"),
        ),
        (
            "dotted keys",
            turn(&format!(
                "house.kinds.hive.score = 1 # a\nnote = 'x' # b\nhouse.turns = 9 # c\n{STEP}"
            )),
        ),
        (
            "dotted keys beside inline turns",
            inline(&format!(
                "house.turns = 9 # a\nturn = [{{ {ORDERS}, step = [{{ player = 'Ann', do = 'attack', result = 'lost' }}] }}]\nhouse.absence = 1 # b"
            )),
        ),
        (
            "a house table",
            turn(&format!(
                "[turn.house] # new\nturns = 9\n{STEP}[turn.house.kinds.hive]\nscore = 1\n"
            )),
        ),
        (
            "indented",
            turn(STEP)
                .replace("\n[[", "\n  [[")
                .replace("\nplayer", "\n\tplayer"),
        ),
        (
            "spaced headers",
            turn(STEP)
                .replace("[[turn]]", "[[ turn ]]")
                .replace("[[turn.step]]", "[[ turn.step ]]"),
        ),
        (
            "a player after the turns",
            format!("{early}[[turn]]\n{ORDERS}\n{STEP}\n# late\n{late}"),
        ),
        (
            "an army after the turns",
            format!("{early}[[turn]]\n{ORDERS}\n[[player.army]]\nname = 'Host'\n{late}{STEP}"),
        ),
        (
            "house after the turns",
            turn(&format!(
                "{STEP}\n# ours\n[house]\nturns = 9\n[house.kinds.hive]\nscore = 1\n"
            )),
        ),
        ("no final line end", turn(STEP.trim_end())),
        ("a final comment", turn(&format!("{STEP}\n# bring dice"))),
        (
            "other key case",
            turn(&format!("{STEP}Units = [{{ NAME = 'oru' }}]\n"))
                .replace("[[turn", "[[Turn")
                .replace("orders", "Orders"),
        ),
        (
            "TOML 1.1",
            turn(&format!(
                "note = \"\\e\"\n{STEP}units = [{{\n  # ours\n  name = 'Oru', # alive\n}}]\n"
            )),
        ),
        (
            "TOML 1.1 with no last comma",
            turn(&format!("{STEP}units = [{{\n  name = 'Oru' # alive\n}}]\n")),
        ),
        (
            "Windows",
            format!(
                "\u{feff}{}",
                turn(&format!("note = '''a\nb'''\n{STEP}")).replace('\n', "\r\n")
            ),
        ),
    ]
}

/// Whether `after` is `before` with text put in and nothing taken out.
fn only_adds(before: &str, after: &str) -> bool {
    let mut rest = after.chars();
    before
        .chars()
        .all(|wanted| rest.any(|found| found == wanted))
}

fn comments(text: &str) -> Vec<&str> {
    text.lines()
        .filter_map(|line| Some(line.split_once('#')?.1))
        .collect()
}

#[test]
fn resolve_keeps_comments_order_and_layout() {
    let mut spoilt = Vec::new();
    for (name, before) in layouts() {
        let desk = Desk::with(&before);
        let ran = desk.run(&["resolve", FILE, "--seed", "1"]);
        let after = desk.read(FILE);
        let line_ends = if before.contains('\r') {
            after.matches('\n').count()
        } else {
            0
        };
        if ran.code != Some(0)
            || !only_adds(&before, &after)
            || comments(&before) != comments(&after)
            || after.matches("\r\n").count() != line_ends
        {
            spoilt.push(format!("{name}: {}\n{after}", ran.err));
            continue;
        }
        shows(&desk, "turn = 2; resolve_due = false; Ann.score = 4");
    }
    assert!(spoilt.is_empty(), "{}", spoilt.join("\n"));
}

#[test]
fn accept_changes_a_result_in_whatever_form_it_has() {
    let forms = [
        "result = { scores = { Ann = 9 } } # kept\n",
        "result.scores.Ann = 9 # kept\n",
        "result.scores = { Ann = 9 } # kept\n",
        "[turn.result] # kept\nscores = { Ann = 9 } # too\n",
        "[turn.result]\nunits = [\n  { player = 'Ann', name = 'Oru' }, # kept\n]\n",
        "[turn.result]\n# kept\nscores.Ann = 9 # too\n",
        "# kept\n[turn.result.scores] # too\nAnn = 9 # and this\nBo = 4\n",
        "[turn.result]\nscores = { Ann = 9 }\n# kept\n[[turn.result.units]] # too\nplayer = 'Ann'\nname = 'Oru'\n",
    ];
    for form in forms {
        let war = conquest()
            .phase("Ann Bo Cy")
            .and(form)
            .step("Cy claim", "world = 'Kiln'")
            .swap(
                "storm = ['Nadir', 'Harrow', 'Calyx']",
                "storm = ['Anvil', 'Vesper', 'Sable']",
            );
        let desk = war.desk();
        desk.ok(&["resolve", FILE, "--accept"]);
        let after = desk.read(FILE);
        assert_eq!(comments(&after), comments(&war.0), "{after}");
        desk.ok(&["check", FILE]);
    }
}

/// What TOML 1.1 added: line breaks and a last comma inside braces, and two escapes.
fn is_toml_1_0(text: &str) -> bool {
    let mut open = Vec::new();
    let mut last = ' ';
    for c in text.lines().flat_map(|line| {
        line.split('#')
            .next()
            .unwrap_or_default()
            .chars()
            .chain(['\n'])
    }) {
        match c {
            '\n' if open.last() == Some(&'{') => return false,
            '}' if last == ',' => return false,
            '{' | '[' => open.push(c),
            '}' | ']' => drop(open.pop()),
            _ => {}
        }
        last = if c == ' ' { last } else { c };
    }
    !text.contains("\\e") && !text.contains("\\x")
}

#[test]
fn what_is_written_is_toml_1_0() {
    for (name, before) in layouts() {
        assert_eq!(
            is_toml_1_0(&before),
            !name.starts_with("TOML 1.1"),
            "{name}"
        );
        let desk = Desk::with(&before);
        desk.ok(&["resolve", FILE]);
        assert!(
            is_toml_1_0(&desk.read(FILE)) || !is_toml_1_0(&before),
            "{name}:\n{}",
            desk.read(FILE)
        );
    }
}
