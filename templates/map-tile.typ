#import "board.typ": *
#show: sheet.with(ruled: true)
#let data = json("sheet.json")
#let cross = box(width: 3.6mm, height: 3.6mm, {
  place(horizon, line(length: 100%, stroke: firm))
  place(center, line(length: 3.6mm, angle: 90deg, stroke: firm))
})

#head(data.title + " " + data.tile, outline: "Tile " + data.tile)
#align(center, block(spacing: 0mm, inset: (y: 4mm), {
  draw-board(data.board, clip: true)
  for join in data.joins {
    for (x, y) in join.crosses { put(x, y, cross) }
    put(..join.at, rotate(
      (left: -90deg, right: 90deg).at(join.side, default: 0deg),
      reflow: true,
      caps("joins " + join.tile, size: size.tiny),
    ))
  }
}))
