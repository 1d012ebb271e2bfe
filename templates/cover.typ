// The book's first page. `contents` is added once the other pages are counted.
#import "chapters.typ": *
#show: sheet
#let data = json("sheet.json")
#let side = 10mm
#let inner = page-width - 2.6mm - 2 * side

#let contents(entries) = {
  let entry(own) = (
    words(own.title) + box(width: 1fr, inset: (x: 1mm), repeat[.]),
    str(own.page),
  )
  grid(
    columns: (1fr, auto),
    row-gutter: 2.2mm,
    align: (left, right + bottom),
    ..entries.map(entry).flatten(),
  )
}

#let front = if data.story.len() > 0 {
  let story = for paragraph in data.story {
    par(spacing: 3.4mm, words(paragraph))
  }
  grid(
    columns: (1.35fr, 1fr),
    column-gutter: 9mm,
    story, contents(data.contents),
  )
} else {
  let half = calc.max(1, calc.ceil(data.contents.len() / 2))
  grid(
    columns: (1fr, 1fr),
    column-gutter: 12mm,
    ..data.contents.chunks(half).map(contents),
  )
}

#let banner-of((player, members)) = {
  let own = kit.players.at(player)
  let width = inner / data.across - 3mm
  let title = if own.faction == "" { own.name } else { own.faction }
  let few = data.players.len() <= 5
  set par(spacing: 1.6mm, leading: 0.4em)
  box(width: width, align(center, {
    block(below: 2.4mm, mark(player, size: if few { 14mm } else { 10mm }))
    block(banner(title, width, size: size.figure, least: size.body))
    if own.faction != "" { block(aside(words(own.name))) }
    if members != "" { block(above: 2.4mm, aside(words(members))) }
  }))
}

#plate({
  bookmark("Cover")
  block(width: 100%, inset: (x: side, top: 11mm, bottom: 8mm), spacing: 0mm, {
    set align(center)
    block(below: 5mm, caps(data.kicker, size: size.section))
    block(below: 5mm, banner(kit.campaign, inner))
    caps("Campaign book · keep this one", size: size.note)
  })
  if data.art == none { rest-of-page(ornament(), 44mm, 2mm) } else {
    block(spacing: 0mm, line(length: 100%, stroke: hair))
    let (width, height, ..) = data.art
    rest-of-page(drawing(data.art), width * 1mm, height * 1mm)
    block(spacing: 0mm, line(length: 100%, stroke: hair))
  }
  block(width: 100%, inset: (x: side, y: 7mm), spacing: 0mm, {
    block(below: 8mm, text(size.section, front))
    for players in data.players.zip(data.members).chunks(data.across) {
      block(width: 100%, above: 5mm, align(center, stack(
        dir: ltr,
        spacing: 3mm,
        ..players.map(banner-of),
      )))
    }
    if data.roll != "" { align(center, words(data.roll)) }
  })
})
