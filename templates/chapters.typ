// The parts of pages that are read, and not filled in: the book, the
// chronicle and the ledger.
#import "look.typ": *

// Pages that all have the header, however far the text runs.
#let running(title, body) = {
  set page(
    margin: (top: (kit.page.top + kit.page.header) * 1mm),
    header: head(title, outline: none),
    header-ascent: 2.5mm,
  )
  body
}

// A title in the text, which is also a line of the book's contents.
#let chapter(title, remark: none, above: 7mm) = block(
  above: above,
  below: 2.6mm,
  inset: (top: 1.5mm),
  sticky: true,
  {
    bookmark(title)
    display(title, size: size.name)
    if remark not in (none, "") { h(3mm) + " " + note(words(remark)) }
  },
)

#let diamond(size: 2mm) = polygon(
  fill: ink,
  (size / 2, 0mm),
  (size, size / 2),
  (size / 2, size),
  (0mm, size / 2),
)

#let ornament(width: 44mm) = box(width: width, grid(
  columns: (1fr, auto, 1fr),
  column-gutter: 2mm,
  align: horizon,
  line(length: 100%, stroke: hair), diamond(), line(length: 100%, stroke: hair),
))

// A title page inside a double frame. Fractions of height work in `body`.
#let plate(body) = block(
  width: 100%,
  height: page-height - 1mm,
  stroke: heavy,
  inset: 1.3mm,
  block(width: 100%, height: 100%, stroke: 0.3pt + ink, body),
)

// A title in the display face, whose longest word never leaves `width`.
#let banner(title, width, size: 34pt, least: 18pt, fill: ink) = context {
  let wide(part) = calc.max(measure(display(part, size: size)).width, 1pt)
  let longest = calc.max(..title.split(" ").map(wide))
  let one-line = size * calc.min(1, 0.98 * width / wide(title))
  let whole-words = size * calc.min(1, 0.98 * width / longest)
  let chosen = calc.min(calc.max(one-line, least), whole-words)
  set par(leading: 0.32 * calc.max(chosen, 9pt))
  if chosen >= 8pt { display(title, size: chosen, fill: fill) } else {
    bold(size: 8pt, fill: fill, words(title))
  }
}

// All the room that is left, with `figure` in its middle. A figure that is
// too big for it shrinks.
#let rest-of-page(figure, width, height) = block(
  width: 100%,
  height: 1fr,
  spacing: 0mm,
  layout(room => {
    let fit = calc.min(room.width / width, room.height / height)
    block(width: 100%, height: room.height, align(center + horizon, {
      if fit >= 1 { figure } else if fit > 0.2 {
        scale(fit * 100%, reflow: true, box(width: width, figure))
      }
    }))
  }),
)

// Paragraphs of the rules, each beside its title.
#let titled(paragraphs, width: 38mm, inset: 1.7mm) = {
  set grid.cell(breakable: false)
  let line(own) = (
    banner(own.title, width - 4mm, size: size.section, least: size.section),
    words(own.text),
  )
  block(spacing: 2mm, grid(
    columns: (width, 1fr),
    inset: (x, _) => (y: inset, right: if x == 0 { 3mm } else { 0mm }),
    stroke: (top: hair),
    ..paragraphs.map(line).flatten(),
  ))
}

#let bullets(lines) = {
  set grid.cell(breakable: false)
  let bullet = pad(top: 0.5mm, diamond(size: 1.3mm))
  block(spacing: 2mm, grid(
    columns: (3.5mm, 1fr),
    row-gutter: 2mm,
    ..lines.map(line => (bullet, words(line))).flatten(),
  ))
}

// What a page says of the edition that its rules are written for.
#let edition-note(said) = if said != none {
  block(spacing: 2mm, sticky: true, slim-bold(words(said)))
}
