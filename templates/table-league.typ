// The table of a league that has no map, as large as the page allows.
#import "league-parts.typ": *
#import "news-lines.typ": score-chart
#show: sheet
#let data = json("sheet.json")
#show: running.with("The table")

#let unit = data.size * 1pt
#let is-wide = data.columns == 1
#let row-height = data.row * 1mm

#let pencil-box = box(width: 100%, height: 2mm, place(horizon, rect(
  width: 100%,
  height: calc.min(row-height - 1.2mm, 9mm),
  stroke: 0.45pt + soft,
)))

#let line(own) = (
  text(fill: soft, stretch: narrow, if own.rank == none { "–" } else {
    str(own.rank)
  }),
  sign(own.contender, size: calc.max(4mm, 1.25 * unit)),
  {
    slim-bold(name-of(own.player))
    if own.aside != "" and (is-wide or own.rank == none) {
      " " + aside(size: calc.max(size.note, 0.55 * unit), words(own.aside))
    }
  },
  ..own.games.map(count => slim(
    size: calc.max(size.body, 0.75 * unit),
    str(count),
  )),
  bold(stretch: if own.points.len() > 3 { narrow } else { 100% }, own.points),
  ..if is-wide {
    (
      box(width: 100%, height: 2mm, place(horizon, score-bar(
        own.contender,
        own.share,
      ))),
    )
  },
  if data.has_boxes { pencil-box } else { [] },
)

#bookmark("The table")
#if data.scoreboard != none { scoreboard(data.scoreboard) }
#section("The players", remark: if data.has_boxes {
  "pencil this " + data.turn_name + "’s points in the box"
})
#set text(unit)
#side-by-side(
  data.columns,
  (
    auto,
    auto,
    1fr,
    ..(1.35 * unit,) * 3,
    auto,
    ..if is-wide { (0.3fr,) },
    if data.has_boxes { 2.4 * unit } else { 0mm },
  ),
  (
    right,
    center,
    left,
    center,
    center,
    center,
    right,
    ..if is-wide { (left,) },
    left,
  ),
  (
    "",
    "",
    "",
    ..if is-wide and data.size >= 18 { ("Won", "Drew", "Lost") } else {
      ("W", "D", "L")
    },
    "Points",
    ..if is-wide { ("",) },
    "",
  ),
  data.rows,
  line,
  inset: (row-height - 0.7 * unit) / 2,
  pad: 0.18 * unit,
)

#if data.chart != none {
  set text(size.body)
  section("The race", remark: "scores by " + data.turn_name, above: 12mm)
  score-chart(data.chart, height: 76mm)
}
