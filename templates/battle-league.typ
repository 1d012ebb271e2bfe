// A slip for one of a league's games.
#import "league-parts.typ": *
#import "forms.typ": steps, ticks, two-up
#import "game-parts.typ": further-line, unit-tables, usual-units
#show: sheet
#let data = json("sheet.json")
#let shared = data.shared
#let titles = ("Player", "Opponent")

#let side(own, title) = {
  if own.entrant == none { return strip(entry(title)) }
  let (player, contender, size) = own.entrant
  strip(
    above: 1mm,
    prompt(title),
    mark(contender) + h(1.2mm) + bold(name-of(player)),
  )
  if size != none {
    prose(above: 2.2mm, "Army size: " + bold(size) + " points.")
  }
  bonus-lines(own.bonuses, marked: false)
  if own.absent != "" { prose(fill: soft, "Sitting out: " + words(own.absent)) }
}

#let slip(sides, first) = {
  let top = {
    head("Battle slip", outline: if first { "Battle slips" })
    block(spacing: 0mm, grid(
      columns: (1fr, 1fr),
      column-gutter: 6mm,
      ..sides.zip(titles).map(pair => side(..pair)),
    ))
  }
  let outcome = {
    strip(
      above: 2.6mm,
      ticks("The player", verdicts),
      options(exceptions),
      entry("Size", width: 22mm),
    )
    strip(..shared.columns.map(entry), entry("Note"))
  }
  let units = if shared.armies {
    unit-tables(usual-units, sides: titles) + further-line
  }
  let parts = (top, outcome, units).filter(part => part != none)
  let whole = (
    top,
    table-rule(shared.rule),
    outcome,
    units,
    if shared.armies { steps(shared.after, above: 2.6mm) },
  )
  whole = whole.filter(part => part != none)
  (versions: (whole, parts), whole: whole)
}

#if data.alone { slip(data.slips.first(), true).whole.join(v(2.5mm)) } else {
  let form((index, own)) = () => slip(own, data.first and index == 0)
  two-up(data.slips.enumerate().map(form))
}
