// What the two night sheets share.
#import "parts.typ": *

#let results = ("won", "lost", "drawn", "unplayed")

#let night-head(data) = {
  head("Game night")
  block(above: 0mm, v(-2mm) + row((42mm, 1fr, auto), field("Date"), field("Note"), option[last #data.turn_name]))
}

#let order-line(order) = order.enumerate().map(((index, player)) => box(slim-bold(str(index + 1)) + h(1mm) + mark(player)) + h(1.2mm) + bold(words(kit.players.at(player).name))).join(h(3mm) + " ")

// Each player's roll and place. `captions` go under the marks.
#let roll-off(players, captions: none) = grid(
  columns: (1fr,) * calc.min(5, calc.max(3, players.len())),
  row-gutter: 2.5mm,
  align: bottom,
  ..players.enumerate().map(((index, player)) => {
    let caption = if captions != none and captions.at(index) != none { h(0.8mm) + slim-bold(size: size.note, str(captions.at(index)) + " AP") }
    let name = kit.players.at(player).name
    if name.len() <= 20 { block(below: 0.6mm, slim-bold(words(name))) }
    mark(player) + caption + h(1.2mm) + die + h(1.2mm) + caps("place") + box(width: 7mm, stroke: (bottom: 0.5pt + ink), baseline: 1.9mm, height: write-height)
  }),
)

#let allowed = block(breakable: false, above: 1mm, field("Allow or adjust: who, what and why"))
