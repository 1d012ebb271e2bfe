#import "chapters.typ": *
#show: sheet
#let data = json("sheet.json")
#show: running.with("Charts")

#let above = {
  chapter(data.name, remark: if data.house { "This is a house table." })
  edition-note(data.edition)
  set par(leading: 0.42em)
  block(above: 2mm, below: 1mm, aside(words(data.note) + " " + data.again))
}

// A firmer line parts the rows of one tens die from the next.
#let rows(inset) = {
  set par(leading: 0.36em)
  set text(stretch: narrow)
  let line(own) = (
    bold(own.roll),
    bold(words(own.name)),
    words(own.effect) + if own.note != "" { text(fill: soft, " " + own.note) },
  )
  let tens = data.rows.map(own => own.roll.first())
  let rules = range(1, tens.len())
    .filter(index => tens.at(index) != tens.at(index - 1))
    .map(index => grid.hline(y: index + 1, stroke: firm))
  listing(
    (11mm, 43mm, 1fr),
    ("d66", "Result", "Effect"),
    data.rows.map(line) + rules,
    inset: inset,
  )
}

// The rows are spaced to fill one page, and closed up rather than run on to a
// second.
#above
#context {
  let tight = 0.7mm
  let height(body) = measure(body, width: page-width).height
  let room = page-height - kit.page.header * 1mm - 3mm
  let spare = room - height(above) - height(rows(tight))
  let share = spare / (2 * data.rows.len() + 2) / 1mm
  rows(tight + calc.clamp(share, 0, 1.6) * 1mm)
}
