//! Files as people save and type them, and the limits on them.

use crate::support::{Desk, FILE, compare, files_in};
use crate::war::{War, conquest, shows, stellar};

#[test]
fn other_encodings_are_written_back_as_utf8_with_a_notice_and_undo_restores_them() {
    let text = conquest().phase("Ann Bo Cy").0.replace("Ann", "Zoë");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let saved = [
        (
            "UTF-16",
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        ),
        (
            "UTF-16",
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        ),
    ];
    for (encoding, bytes) in saved {
        let desk = Desk::with(&bytes);
        assert!(
            desk.ok(&["resolve", FILE])
                .err
                .contains(&format!("was saved as {encoding}"))
        );
        assert!(desk.read(FILE).starts_with(&text));
        desk.ok(&["undo", FILE]);
        assert_eq!(desk.bytes(FILE), bytes);
    }
    let unmarked = Desk::with(utf16(&text, u16::to_le_bytes));
    assert!(unmarked.refused(&["resolve", FILE]).contains("in UTF-8"));
}

#[test]
fn plain_spellings_mean_what_they_plainly_mean() {
    let war = stellar()
        .with("Ann", "color = 'gray'")
        .with("Tank", "armor = ['13', 11, 10]")
        .battle("")
        .swap("1000", "'1,500'");
    for (result, score) in [("win", 5), ("Loss", 4), ("DRAW", 4)] {
        war.swap("'lost'", &format!("'{result}'"))
            .gives(&format!("turn = 2; Ann.score = {score}"));
    }
    for date in [
        "2026-03-06",
        "'2026-03-06'",
        "'6 March 2026'",
        "'25/03/2026'",
        "2026-03-06T19:30:00",
    ] {
        war.and(&format!("date = {date}")).gives("turn = 2");
    }
    for duty in ["defence", "defense"] {
        let war = conquest()
            .with("Ann", "war_master = 'Oru'")
            .phase("Ann>Bo Bo Cy")
            .swap("'attack',", &format!("'{duty}',"));
        war.step("Ann attack", "result = 'lost'")
            .gives("turn = 2; Ann.war_master.traits = []");
    }
}

#[test]
fn an_ambiguous_form_is_refused_with_its_cause() {
    stellar()
        .turn("date = '03/04/2026'")
        .refused("the day or the month");
    stellar()
        .turn("date = 03/04/2026")
        .refused("the day or the month");
    stellar()
        .battle("")
        .swap("1000", "1.500")
        .refused("thousands or decimals");
}

#[test]
fn a_newer_format_asks_for_an_update_whatever_else_it_holds() {
    let said = stellar()
        .swap("format = 1", "format = 2\nnovelty = true")
        .desk()
        .refused(&["resolve", FILE]);
    assert!(
        said.contains("update warledger") && !said.contains("novelty"),
        "{said}"
    );
}

/// These files are never edited: whatever else changes, they must go on opening to the same standing.
#[test]
fn campaigns_of_format_1_open_as_they_always_did() {
    for path in files_in("tests/frozen/format-1", "toml") {
        let desk = Desk::with(std::fs::read(&path).unwrap());
        assert_eq!(desk.ok(&["check", FILE]).err, "");
        let standing = std::fs::read_to_string(path.with_extension("standing")).unwrap();
        compare(
            &toml::from_str(&standing).unwrap(),
            &desk.status(),
            "status",
        );
        assert!(desk.ok(&["resolve", FILE]).out.contains("nothing to write"));
    }
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused_by_name() {
    let spaces = |count: usize| {
        let more: String = (0..count - 15)
            .map(|n| {
                format!(
                    "{{ at = '{}{}' }},\n",
                    char::from(b'H' + (n / 200) as u8),
                    n % 200 + 1
                )
            })
            .collect();
        stellar().swap("spaces = [", &format!("spaces = [{more}"))
    };
    let units = |count: usize| {
        let more: String = (4..count)
            .map(|n| format!("{{ name = 'U{n}', kind = 'other', points = 1 }},\n"))
            .collect();
        stellar().swap("units = [", &format!("units = [{more}"))
    };
    let limits = [
        (&spaces as &dyn Fn(usize) -> War, 2000, "the limit is 2,000"),
        (&units, 500, "the limit is 500"),
        (
            &|count| stellar().and(&"[[turn]]\nopen = false\n".repeat(count)),
            1000,
            "the limit is 1,000",
        ),
        (
            &|count| stellar().swap("Captain", &"é".repeat(count)),
            200,
            "the limit is 200",
        ),
        (
            &|row| stellar().swap("spaces = [", &format!("spaces = [{{ at = 'ZZ{row}' }},")),
            200,
            "ZZ200",
        ),
        (
            &|score| stellar().with("Ann", &format!("score = {score}")),
            1_000_000,
            "limit of 1,000,000",
        ),
    ];
    for (war, limit, named) in limits {
        war(limit).gives("over = false");
        war(limit + 1).refused(named);
    }
    stellar()
        .swap("spaces = [", "spaces = [{ at = 'AAA1' },")
        .refused("ZZ200");
    let added =
        "reason = 'x'; army = 'Lance'; add = [{ name = 'One more', kind = 'other', points = 1 }]";
    units(500)
        .turn("")
        .step("Ann adjust", added)
        .refused("limit of 500");
}

#[test]
fn a_campaign_is_at_most_16_mb() {
    let desk = Desk::new();
    std::fs::File::create(desk.path(FILE))
        .unwrap()
        .set_len((16 << 20) + 1)
        .unwrap();
    assert!(desk.refused(&["check", FILE]).contains("16 MB"));
}

#[test]
fn totals_may_pass_the_limit_on_a_typed_number_and_do_not_overflow() {
    let war = conquest()
        .house("kinds.throne.score = 1000000; kinds.forge.score = 1000000")
        .owned("Ann", "Anvil Sable Kiln");
    let desk = war.phase("Ann Bo Cy").gives("Ann.score = 4000000").desk();
    shows(&desk, "winners = ['Ann']");
    War(desk.read(FILE))
        .swap("4000000", "99999999999999999999")
        .refused("beyond the limit");
}

#[test]
fn deep_nesting_is_refused() {
    for nested in [
        "[".repeat(100_000),
        "{a=".repeat(100_000),
        format!("{{ {}a = 1 }}", "a.".repeat(100_000)),
    ] {
        stellar()
            .turn(&format!("note = {nested}"))
            .desk()
            .refused(&["check", FILE]);
    }
}
