// A league's results: a line for each game, and ticks for extras.
#import "league-parts.typ": *
#show: sheet
#let data = json("sheet.json")
#show: running.with("Results")

#let columns = (
  ("Player", 1fr),
  ..verdicts.map(title => (title, 8mm)),
  ("Opponent", 1fr),
  ..data.columns.map(title => (title, 0.9fr)),
  ("Size", 12mm),
  ..exceptions.map(title => (title, 12.5mm)),
  ("Note", 1fr),
)
#let is-ticked(title) = title in verdicts or title in exceptions

#let line(height, cell, rule) = block(spacing: 0mm, grid(
  columns: columns.map(array.last),
  rows: height,
  inset: (x: 0.8mm),
  align: columns.map(((title, _)) => (
    horizon + if is-ticked(title) { center } else { left }
  )),
  stroke: (x, _) => (
    bottom: rule,
    left: if x > 0
      and not (
        is-ticked(columns.at(x).first())
          and is-ticked(columns.at(x - 1).first())
      ) { hair },
  ),
  ..columns.map(((title, _)) => cell(title)),
))
#let heads = line(4.6mm, title => caps(title, size: size.tiny, fill: ink), firm)
#let game = cached(line(
  7.5mm,
  title => if is-ticked(title) { tick() } else { [] },
  hair,
))

#bookmark("Results")
#for (index, count) in data.pages.enumerate() {
  if index > 0 { pagebreak() }
  if count > 0 {
    section("Games", remark: data.hint)
    heads
    stack(..(game,) * count)
  }
}

#for table in data.extras {
  let line((player, entered)) = (
    slim-bold(name-of(player)),
    ..table
      .extras
      .zip(entered)
      .map(((extra, count)) => box(
        height: 2mm,
        width: extra.width * 1mm - 1.4mm,
        place(horizon + right, cached(extra-boxes(extra, entered: count))),
      )),
  )
  let worth(extra) = extra.name + ", " + extra.worth
  section("Extras", above: 5mm, remark: table.extras.map(worth).join(" · "))
  side-by-side(
    table.across,
    (1fr, ..table.extras.map(extra => extra.width * 1mm)),
    (left, ..(right,) * table.extras.len()),
    (
      "Player",
      ..table.extras.map(extra => slim-bold(size: size.tiny, fill: soft, words(
        extra.name,
      ))),
    ),
    data.players.zip(table.entered),
    line,
    inset: 1.7mm,
    gutter: 4mm,
  )
}
