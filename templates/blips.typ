// One page of counters. Everything is placed in millimetres from the top left of the room under the header.
#import "parts.typ": *
#show: sheet.with(ruled: true)
#let data = json("sheet.json")
#let (colours, bleed, is-round) = (
  palettes.at(data.player),
  data.bleed * 1mm,
  data.shape == "round",
)
#let cut-line = 0.3pt + ink

#let centred(body, dy: 0mm) = place(center + horizon, dy: dy, body)
#let outline(width, ..style) = centred(if is-round {
  circle(radius: width / 2, ..style)
} else { square(size: width, ..style) })
#let blank(width, front) = box(width: width, height: width, {
  if is-round and not low-ink { outline(width + 2 * bleed, fill: colours.tint) }
  outline(width, stroke: cut-line)
  if front {
    outline(width * 0.85, fill: white, stroke: width * 0.016 + colours.line)
    centred(dy: width * 0.29, mark(data.player, size: calc.max(
      3.2mm,
      width * 0.16,
    )))
  } else { outline(width * 0.97, fill: white) }
})

// Any height will do that is fixed, since things are centred from the middle of the block.
#let room = 100mm
#let at(x, y, body) = place(
  center + horizon,
  dx: x * 1mm - page-width / 2,
  dy: y * 1mm - room / 2,
  body,
)

#head(data.title, player: data.player, outline: if data.first {
  data.title + ": " + kit.players.at(data.player).name
})
#block(width: 100%, height: room, above: 0mm, for own in data.blocks {
  let width = own.size * 1mm
  let (front, back) = (blank(width, true), blank(width, false))
  place(
    dy: own.y * 1mm + 1.4mm,
    caps(own.heading.title, size: size.section, fill: ink)
      + h(2mm)
      + note(own.heading.note),
  )
  if not is-round and not low-ink {
    for strip in own.strips {
      let height = if strip.fold == none { width } else { 2 * width }
      place(
        dx: strip.left * 1mm - bleed,
        dy: strip.front * 1mm - width / 2 - bleed,
        rect(
          width: strip.width * 1mm + 2 * bleed,
          height: height + 2 * bleed,
          fill: colours.tint,
        ),
      )
    }
  }
  for ends in own.marks {
    place(line(
      start: ends.first().map(value => value * 1mm),
      end: ends.last().map(value => value * 1mm),
      stroke: 0.5pt + ink,
    ))
  }
  // A row of blanks is the same each time, so Typst lays it out once.
  let blanks(blank, strip, y) = {
    let pitch = strip.width * 1mm / strip.counters.len()
    let row = box(width: strip.width * 1mm, height: width, for index in range(
      strip.counters.len(),
    ) { place(dx: (index + 0.5) * pitch - width / 2, blank) })
    place(dx: strip.left * 1mm, dy: y * 1mm - width / 2, row)
  }
  for strip in own.strips {
    blanks(front, strip, strip.front)
    if strip.back != none { blanks(back, strip, strip.back) }
    for counter in strip.counters {
      let digits = str(counter.number)
      let scale = if digits.len() > 3 { 0.28 } else if digits.len() > 2 {
        0.35
      } else { 0.42 }
      at(counter.x, strip.front - own.size * 0.05, slim-bold(
        size: width * scale,
        digits,
      ))
      if counter.underline {
        at(counter.x, strip.front + own.size * 0.135, rect(
          width: width * 0.17 * digits.len(),
          height: width * 0.025,
          fill: ink,
        ))
      }
      if counter.name != none {
        let (lines, pitch) = (
          counter.name.lines,
          counter.name.size * 1.14 * 25.4 / 72,
        )
        for (index, line) in lines.enumerate() {
          at(
            counter.x,
            strip.back + (index - (lines.len() - 1) / 2) * pitch,
            slim-bold(size: counter.name.size * 1pt, line),
          )
        }
      }
    }
    if strip.fold != none {
      place(dx: strip.left * 1mm, dy: strip.fold * 1mm, line(
        length: strip.width * 1mm,
        stroke: (paint: ink, thickness: 0.8pt, dash: "dashed"),
      ))
    }
  }
})
