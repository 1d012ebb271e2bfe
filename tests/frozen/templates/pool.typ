#import "unit.typ": *
#show: sheet
#let data = json("sheet.json")
#let owner = kit.players.at(data.player).name

#head("Army pool", player: data.player, outline: "Army pool: " + data.name + " (" + owner + ")")
#let total(title, body) = block(caps(title)) + if body == none { block(above: 0mm, width: 90%, height: write-height, stroke: (bottom: 0.5pt + ink)) } else { block(above: 2mm, slim-bold(size: size.figure, words(body))) }
#block(above: 3.5mm, below: 2.5mm, grid(
  columns: (1.5fr,) + data.totals.map(own => if own.title in ("Ready", "Out") { 0.6fr } else { 1.1fr }),
  column-gutter: 3mm,
  total("Army" + if data.number != none { " " + data.number }, data.name),
  ..data.totals.map(own => total(own.title, own.value)),
))
#if data.defends not in (none, "") { block(spacing: 2mm, caps("Defends") + h(2mm) + slim(words(data.defends))) }

#let columns = (16.5mm, 1fr, 10mm, 12mm, 13mm, 1.4fr)
#let line(..cells) = grid(columns: columns, inset: (x: 1mm, y: 1.6mm), align: (left, left, right, center, center, left), stroke: (bottom: hair), ..cells)
#let crossed = box(width: tick-size, height: tick-size, stroke: hair, baseline: 0.9mm, place(std.line(start: (0%, 100%), end: (100%, 0%), stroke: hair)))
#let games(missed) = range(3).map(game => if game < missed { crossed } else { tick() }).join(h(0.8mm))
#let figure(body) = pad(top: 0.6mm, body)

#let unit(own) = line(
  games(own.misses),
  figure({
    set par(leading: 0.42em)
    bold(words(own.name))
    let details = (if own.war_master != none { "War Master" }, own.wargear, own.tags).filter(part => part not in (none, ""))
    if details.len() > 0 { linebreak() + aside(size: size.note, words(details.join(" · "))) }
    if own.stats != "" { linebreak() + slim(size: size.note, spacing: 140%, own.stats) }
  }),
  figure(own.points),
  figure(str(own.models)),
  figure(if own.halved_at == none { text(fill: faint, "–") } else { str(own.halved_at) }),
  // The empty foot of the cell is the room to pencil a new trait.
  figure(record(own) + v(if own.has_chart and (own.record.len() > 0 or own.out != none) { 5mm } else if own.has_chart { 6mm } else { 0mm })),
)
#let spare-height = 9mm
#let spare(count) = grid(columns: columns, rows: (spare-height,) * count, inset: (x: 1mm), align: horizon, stroke: (bottom: hair), ..range(2, 6).map(x => grid.vline(x: x, stroke: dotted)), ..(games(0), [], [], [], [], []) * count)
#let heading-row(title) = block(width: 100%, fill: band, stroke: (bottom: hair), inset: (x: 1mm, y: 1.3mm), caps(title, fill: ink))

// A heading stays with its first unit, and the last unit with the first spare rows.
#let rows = data.groups.map(group => group.units.enumerate().map(((index, own)) => (tall: own.tall, parts: if index == 0 { (heading-row(group.name),) } + (unit(own),)))).flatten()
#let last = if rows.len() > 0 { rows.pop() } else { (tall: false, parts: ()) }
#rows.push((tall: last.tall, parts: last.parts + (heading-row("Spare rows"), spare(2))))
#let heads = ("Fielded in", "Unit and locked wargear", "Points", "Models", "Halved at", "Traits and injuries").map(title => caps(title, size: size.tiny))
#block(above: 1mm, below: 0mm, grid(
  columns: 100%,
  grid.header(block(stroke: (bottom: 0.8pt + ink), {
    set par(leading: 0.35em)
    grid(columns: columns, inset: (x: 0.4mm, y: 1.4mm), align: (left, left, right, center, center, left).map(side => side + bottom),
      caps("Fielded in game 1, 2, 3", size: size.tiny), ..heads.slice(1, 4), caps("Losses to halve", size: size.tiny), heads.last() + h(1.5mm) + aside(size: size.tiny)[a boxed roll picks the trait that is lost])
  })),
  ..rows.map(own => grid.cell(breakable: own.tall, stack(..own.parts))),
))
#fill-page(spare, height: spare-height)
