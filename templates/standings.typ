// The standings, narrow enough to stand beside the news.
#import "look.typ": *

// In two `halves` side by side, it has no room for factions.
#let standings-table(own, halves: false) = {
  let name(line) = {
    let player = kit.players.at(line.player)
    slim-bold(words(player.name))
    // The letter is what is pencilled in, so an emblem does not hide it.
    if player.emblem != none or player.picture != none {
      slim(" (" + player.letter + ")")
    }
    if not halves { " " + aside(size: size.note, words(line.aside)) }
  }
  let place-of(line) = (
    box(height: 2.2mm, place(horizon, mark(line.player, size: 4.2mm))),
    cached(name(line)),
    slim-bold(size: size.figure - 1pt, line.score),
    score-bar(line.player, line.share),
    slim(line.rate),
    slim(str(line.worlds)),
  )
  let heads = ("", "", own.heads.score, "", own.heads.rate, "Worlds")
  let head-cell(title) = grid.cell(inset: 0mm, aside(size: size.tiny, title))
  block(breakable: own.tall, spacing: 0mm, {
    // Two faces serve all of the map's page: each further one is slow to embed.
    set text(stretch: narrow)
    block(below: 1.2mm, sticky: true, prompt(
      own.title,
      hint: if own.outlook != none { own.outlook } else { own.note },
    ))
    set grid.cell(breakable: false)
    let column(rows) = grid(
      columns: (4.2mm, 1fr, auto, 13mm, auto, auto),
      column-gutter: 1.5mm,
      inset: (y: 1.35mm),
      align: (horizon + left,) * 2 + (horizon + right,) * 4,
      ..heads.map(head-cell),
      ..rows.map(place-of).flatten(),
    )
    if halves {
      let half = calc.ceil(own.rows.len() / 2)
      let columns = own.rows.chunks(half).map(column)
      grid(columns: (1fr, 1fr), column-gutter: 7mm, ..columns)
    } else { column(own.rows) }
  })
}
