// What the forms of a night share: half pages, and rows of boxes.
#import "look.typ": *

#let cut-gap = 2.5mm
#let widest-gap = 2.5mm
#let half-height = (page-height - cut-gap) / 2 - 0.1mm

#let height-of(body) = measure(body, width: page-width).height

// A form's part is laid out once, however many versions and forms have it.
// The empty block keeps the space above it.
#let settled(part) = if part != none {
  cached(block(height: 0mm, spacing: 0mm) + part)
}

// The first of `versions` that fits half a page, or else the last.
#let fitting(versions) = {
  let chosen
  for version in versions {
    let parts = version.map(settled)
    chosen = (parts: parts, height: height-of(parts.join()))
    if chosen.height <= half-height { break }
  }
  chosen
}

// A form's parts, sharing what they leave of `height`.
#let spread(form, height) = {
  let gap = (height - form.height) / form.parts.len()
  form.parts.join(v(calc.min(gap, widest-gap)))
}

// One or two forms on a page. Each is a function, so that it can measure. It
// gives its `versions` from the fullest down, and what it is on a `whole` page.
// Each of those is a list of parts. `spare` fills a half that would be blank.
#let two-up(forms, spare: none) = context {
  let made = forms.map(form => form())
  let chosen = made.map(form => fitting(form.versions))
  let first = chosen.first()
  if spare != none and first.height <= half-height {
    let extra = fitting(spare().versions)
    if extra.height <= half-height { chosen.push(extra) }
  }
  let second = chosen.at(1, default: (parts: none, height: half-height))
  let room = 2 * half-height
  if first.height + second.height <= room {
    let upper = calc.max(half-height, first.height)
    upper = calc.min(upper, room - second.height)
    block(
      width: page-width,
      height: upper + cut-gap,
      spacing: 0mm,
      stroke: (bottom: cut),
      spread(first, upper),
    )
    if second.parts != none {
      block(width: page-width, spacing: 0mm, spread(second, room - upper))
    }
  } else {
    made.map(own => own.whole.join(v(widest-gap))).join(pagebreak())
  }
}

// A page of order forms. `form` makes one, and is told if it opens the bookmark.
#let order-page(data, form) = two-up(
  data
    .forms
    .enumerate()
    .map(((index, each)) => () => form(each, data.first and index == 0)),
  spare: if data.spare != none { () => form(data.spare, false) },
)

// The two dice of a d66, in one box.
#let two-dice = box(
  width: 2 * die-size,
  height: die-size,
  radius: 1mm,
  stroke: 0.5pt + ink,
  baseline: 1.9mm,
  place(center + horizon, line(
    length: 0.6 * die-size,
    angle: 90deg,
    stroke: hair,
  )),
)

#let rolls(count) = box(((two-dice,) * count).join(h(1.2mm)))

// A line of a form.
#let strip(..parts, above: 0mm) = block(
  width: 100%,
  above: above,
  below: 0mm,
  parts.pos().filter(part => part != none).join(h(3mm) + " "),
)

// Running text, set close.
#let prose(body, above: 1.8mm, fill: ink) = block(
  above: above,
  below: 0mm,
  cached(par(leading: 0.42em, slim(fill: fill, body))),
)

// A line to write on, or the answer if that is known.
#let entry(label, value: none, hint: none, width: 1fr) = {
  if value == none { write-in(label, hint: hint, width: width) } else {
    box(height: write-height - 0.9mm)
    prompt(label) + h(1.5mm) + bold(words(value))
  }
}

// A prompt and its tick boxes.
#let ticks(label, labels, chosen: none, hint: none) = {
  prompt(label, hint: hint) + h(2mm) + options(labels, chosen: chosen)
}

// A player's mark and name. A short name is boxed, so that one that reads from
// right to left cannot change places with its neighbour.
#let who(player) = {
  if kit.players.at(player).long { named(player) } else { box(named(player)) }
}

// The same where there is no room for a long name.
#let who-briefly(player) = {
  let name = kit.players.at(player).name
  if name.clusters().len() > 20 { mark(player) } else { box(named(player)) }
}

// Numbered steps.
#let steps(texts, above: 1.8mm) = block(
  above: above,
  below: 0mm,
  breakable: false,
  {
    set par(leading: 0.42em)
    let line((index, step)) = (bold(str(index + 1)), cached(words(step)))
    slim(grid(
      columns: (3.5mm, 1fr),
      row-gutter: 1.5mm,
      ..texts.enumerate().map(line).flatten(),
    ))
  },
)

// The empty rest of a page is not worth ink, beyond a few lines.
#let spare-lines(most) = fill-page(count => write-lines(calc.min(count, most)))
