// A league's round: its terms, the table, the fixtures and the news.
#import "league-parts.typ": *
#import "news-lines.typ": news-line
#show: sheet
#let data = json("sheet.json")
#show: running.with("Fixtures and news")

// A sheet with less on it is set larger, since it is read on a wall.
#let rows = data.powers.len() + data.players.len() / 2 + data.fixtures.len() / 2
#let is-crowded = rows > 16
#let unit = if is-crowded { size.body } else { 11pt }
#let inset = if is-crowded { 1.2mm } else { 1.7mm }
#let part = section.with(above: if is-crowded { 4mm } else { 6mm })

#bookmark("Fixtures and news")
#block(width: 100%, above: 0mm, below: 0mm, inset: (top: 1.5mm), {
  set align(center)
  if data.name != none {
    block(below: 2.8mm, caps(data.kicker, size: size.body))
  }
  let title = if data.name == none { data.kicker } else { data.name }
  block(below: 3.4mm, banner(title, page-width, size: 26pt, least: 14pt))
  if data.story != none {
    let width = if data.story.len() > 300 { 100% } else { 82% }
    block(width: width, below: 3.4mm, emph(words(data.story)))
  }
})
#block(above: 3.4mm, below: 0mm, stroke: (y: hair), inset: (y: 2mm), grid(
  columns: (1fr,) * data.terms.len(),
  row-gutter: 1.8mm,
  align: center,
  ..data.terms.map(term => caps(term.label)),
  ..data.terms.map(term => bold(size: size.name, term.value)),
))
#table-rule(data.rule)

#set text(unit)
#let rank(own) = aside(if own.rank == none { "–" } else { str(own.rank) })
#let games(own) = slim(own.games.map(str).join("–"))
#let named(own, with-aside: true) = {
  slim-bold(name-of(own.player))
  if own.aside != "" and (with-aside or own.rank == none) {
    " " + aside(size: size.note, words(own.aside))
  }
}

#if data.powers.len() > 0 {
  let line(own) = (
    rank(own),
    sign(own.contender, size: 4.2mm),
    text(unit + 1pt, named(own)),
    bold(size: unit + 2pt, own.score),
    slim(str(own.worlds)),
    slim(own.points),
    if data.has_sides { [] } else { games(own) },
    slim(size: size.body, words(own.bonuses)),
  )
  let title = if data.has_sides { "The sides" } else { "The players" }
  v(if is-crowded { 1.5mm } else { 4mm })
  side-by-side(
    1,
    (
      5mm,
      6mm,
      1fr,
      14mm,
      14mm,
      14mm,
      if data.has_sides { 5mm } else { 20mm },
      1.4fr,
    ),
    (right, center, left, right, right, right, center, left),
    (
      place(bottom + left, box(width: 40mm, caps(
        title,
        size: size.section,
        fill: ink,
      ))),
      ..("", "", "Score", "Worlds", "Points"),
      if data.has_sides { "" } else { "W–D–L" },
      "Bonuses",
    ),
    data.powers,
    line,
    inset: inset,
  )
}

#if data.players.len() > 0 {
  let count = if data.players.len() > 20 { 3 } else { 2 }
  let line(own) = (
    rank(own),
    sign(own.contender, size: 1.15 * unit),
    named(own, with-aside: count == 2),
    aside(size: size.body, games(own)) + h(1mm),
    bold(own.points),
  )
  part("The players", remark: "games won–drawn–lost, and points")
  side-by-side(
    count,
    (auto, auto, 1fr, auto, auto),
    (right, center, left, center, right),
    none,
    data.players,
    line,
    inset: inset,
    gutter: 5mm,
  )
}

#if data.fixtures.len() > 0 {
  let count = if data.fixtures.len() > 5 { 2 } else { 1 }
  let army(own) = if own.size == none { [] } else {
    aside(size: size.body, own.size)
  }
  let mark-of(own) = sign(own.contender, size: if count == 1 { 5mm } else {
    1.15 * unit
  })
  let line((one, other)) = (
    army(one),
    slim-bold(name-of(one.player)),
    mark-of(one),
    emph(text(size.body, fill: soft)[v]),
    mark-of(other),
    slim-bold(name-of(other.player)),
    army(other),
  )
  let has-sizes = data.fixtures.flatten().any(own => own.size != none)
  part(
    "Fixtures",
    remark: "only a suggestion" + if has-sizes { ", with each army’s size" },
  )
  set text(size.figure) if count == 1
  side-by-side(
    count,
    (auto, 1fr, auto, auto, auto, 1fr, auto),
    (left, right, center, center, center, left, right),
    none,
    data.fixtures,
    line,
    inset: inset + if count == 1 { 0.4mm } else { 0mm },
    pad: if count == 1 { 1.5mm } else { 0.6mm },
  )
}
#if data.unpaired.len() > 0 {
  let names = data.unpaired.map(player => box(name-of(player)))
  prose(above: 2.2mm, aside[Free for a challenge: ] + bold(names.join(", ")))
}

#if data.marks.len() > 0 {
  let line(own) = (
    slim(name-of(own.player)),
    bold(own.mark) + if own.is_new { aside[ (new)] },
  )
  part(
    "Pool sheets",
    remark: "an old sheet is still good if it bears this mark",
  )
  side-by-side(
    4,
    (1fr, auto),
    (left, right),
    none,
    data.marks,
    line,
    inset: 1.2mm,
    gutter: 4mm,
  )
}

// As many lines as the rest of the page holds, in two columns.
#let bulletin(news, room) = {
  let width = (page-width - 6mm) / 2
  let item(own) = cached(block(width: width, inset: (y: 0.34 * unit), grid(
    columns: (1.6 * unit, 1fr),
    if own.player != none { sign(own.player, size: 1.1 * unit) } else { [] },
    par(leading: 0.44em, slim(news-line(own))),
  )))
  let items = ()
  let heights = ()
  for own in news.lines {
    if heights.sum(default: 0mm) > 2 * room { break }
    items.push(item(own))
    heights.push(measure(items.last()).height)
  }
  let limit = calc.min(room - 4.2mm, heights.sum(default: 0mm) / 2 + 3.9mm)
  let columns = ((), ())
  let (column, used) = (0, 0mm)
  for (item, height) in items.zip(heights) {
    if column == 0 and used + height > limit {
      (column, used, limit) = (1, 0mm, room - 4.2mm)
    }
    if used + height > limit { break }
    columns.at(column).push(item)
    used += height
  }
  let more = news.count - columns.map(array.len).sum()
  if more > 0 and room > 4.2mm {
    let last = if columns.last().len() > 0 { 1 } else { 0 }
    columns
      .at(last)
      .push(pad(left: 5.2mm, top: 1mm, aside(size: size.body)[And #more more.]))
  }
  grid(columns: (width, width), column-gutter: 6mm, ..columns.map(
      items => stack(..items),
    ))
}

// The news never starts a page of its own. `print --only news` has it at length.
#if data.news != none {
  let top = block(
    spacing: 0mm,
    inset: (top: if is-crowded { 3mm } else { 7mm }, bottom: 2mm),
    {
      double-rule(above: 0mm, below: 2.6mm)
      grid(
        columns: (auto, 1fr),
        column-gutter: 3mm,
        align: horizon,
        caps(data.news.title, size: size.section, fill: ink),
        banner(
          data.news.headline,
          page-width - 32mm,
          size: size.name,
          least: 10pt,
        ),
      )
    },
  )
  block(width: 100%, height: 1fr, spacing: 0mm, layout(room => {
    let left = room.height - measure(top, width: page-width).height
    if left > 4.2mm {
      top + block(spacing: 0mm, bulletin(data.news, left))
    } else if room.height > 4mm {
      pad(top: 1.5mm, aside(
        size: size.body,
      )[There is no room here for the news.])
    }
  }))
}
