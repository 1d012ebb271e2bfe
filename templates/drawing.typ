// Art comes ready drawn, as SVG whose colours are names such as `{pen}`.
// This gives those names the theme's colours.
#import "theme.typ": *
#import "titles.typ": themed

// For pictures that are seen on a screen, and not printed.
#let night = themed("night", (
  paper: rgb("#0d1018"),
  ink: rgb("#e9e2cf"),
  soft: rgb("#a9a595"),
  faint: rgb("#474c5a"),
  accent: rgb("#ffd166"),
))

#let day-paints = (
  pen: ink,
  paper: white,
  soft: soft,
  faint: faint,
  accent: ink,
  // A world's sunlit side, its engraved shadow, and its crown, cog or rays.
  lit: white,
  shade: if not low-ink { ink },
  hollow: ink,
  solid: if low-ink { white } else { ink },
  stars: if not low-ink { soft },
  graticule: if not low-ink { faint },
  storm: if not low-ink { ink.lighten(86%) },
)

#let night-paints = (
  pen: night.ink,
  paper: night.paper,
  soft: night.soft,
  faint: night.faint,
  accent: night.accent,
  lit: night.ink,
  shade: night.paper,
  hollow: night.paper,
  solid: night.ink,
  stars: night.soft.mix(night.paper, space: rgb),
  graticule: night.faint,
  storm: night.faint,
)

// A player's `line` and `wash`.
#let own-paints(player, dark) = if dark {
  let line = rgb(kit.players.at(player).glow)
  if grey-ink { line = night.ink }
  (line: line, wash: color.mix((line, 24%), (night.paper, 76%), space: rgb))
} else {
  palettes.at(player)
}

// As a black-and-white printer sees it, from 0 for black to 1.
#let brightness(colour) = {
  let (red, green, blue, _) = rgb(colour).components()
  (0.3 * red + 0.59 * green + 0.11 * blue) / 100%
}

// Territories that touch differ in `shade`, which takes a wash towards its line.
// On paper a shade is equally bright in every hue, so it tells them apart without colour too.
#let shaded(paints, shade, dark) = if type(paints.wash) == color {
  let (line, wash) = paints
  let share = shade * 15%
  if not dark {
    // A pale line would have to be laid on thick.
    line = rgb(line).darken(100% - 50% / calc.max(brightness(line), 0.5))
    let own = brightness(wash)
    let wanted = calc.min(own, 0.94) - 0.1 * shade
    share = 100% * (own - wanted) / calc.max(own - brightness(line), 0.4)
  }
  color.mix((line, share), (wash, 100% - share), space: rgb)
}

// "pen", or a player's, as in "line-0", or with a shade, as in "wash-0-2".
#let colour-of(name, dark) = {
  let (role, ..numbers) = name.split("-")
  let paints = if numbers.len() > 0 {
    own-paints(int(numbers.first()), dark)
  } else if dark { night-paints } else { day-paints }
  if numbers.len() < 2 { paints.at(role) } else {
    shaded(paints, int(numbers.last()), dark)
  }
}

#let paint(name, dark) = {
  let colour = colour-of(name, dark)
  // A theme may hold a gradient or a tiling, which SVG cannot be given.
  if type(colour) == color { rgb(colour).to-hex() } else { "none" }
}

// At its own size, unless `width` is given.
#let drawing(art, width: auto, dark: false) = {
  let svg = art.svg
  for name in art.paints {
    svg = svg.replace("{" + name + "}", paint(name, dark))
  }
  if width == auto { width = art.width * 1mm }
  image(
    bytes(svg),
    format: "svg",
    width: width,
    height: width * art.height / art.width,
    fit: "stretch",
  )
}

// An engraved world, by the `icon` of its kind.
#let world(icon, size: 6mm, dark: false) = box(
  baseline: size / 2 - 1.1mm,
  drawing(json("art/" + icon + ".json"), width: size, dark: dark),
)

// A player's emblem or own picture, or `none` if they have neither.
#let emblem(player, size, dark: false) = {
  let own = kit.players.at(player)
  if own.picture != none {
    image(own.picture, width: size, height: size, fit: "contain")
  } else if own.emblem != none {
    drawing(own.emblem, width: size, dark: dark)
  }
}
