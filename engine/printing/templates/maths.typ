// A formula from the tree of latex/tree.py. Its strings become symbols or text, and never code.

#let fonts = (
  upright: math.upright, italic: math.italic, bold: math.bold, blackboard: math.bb, script: math.cal,
)
#let classes = (
  binary: "binary", sign: "unary", relation: "relation", punctuation: "punctuation",
  open: "opening", close: "closing", mark: "normal",
)
#let accents = (
  hat: "\u{302}", bar: "\u{304}", tilde: "\u{303}", dot: "\u{307}", ddot: "\u{308}", vec: "\u{20d7}",
)
#let spaces = ("\u{2009}": 0.17em, " ": 0.3em, "\u{2003}": 1em, "\u{2003}\u{2003}": 2em)

#let glyph(chars) = if chars.clusters().len() == 1 { [#symbol(chars)] } else { [#chars] }

#let leaf(node) = {
  if node.role == "space" { return h(spaces.at(node.text)) }
  if node.role == "function" { return math.op(node.text) }
  if node.role == "word" {
    let style = if node.font == "italic" { "italic" } else { "normal" }
    let weight = if node.font == "bold" { "bold" } else { "regular" }
    return text(font: "New Computer Modern", style: style, weight: weight, node.text)
  }
  let body = glyph(if node.text == "·" { "⋅" } else { node.text })
  if node.font != "" { body = fonts.at(node.font)(body) }
  if node.role in classes { math.class(classes.at(node.role), body) } else { body }
}

#let role(node) = {
  if node.type == "Scripts" { role(node.base) } else { node.at("role", default: node.type) }
}

// Typst sets no space between a word and a factor beside it.
#let apart(left, right) = {
  let factors = ("word", "letter", "number", "Accent")
  "word" in (left, right) and left in factors and right in factors
}

#let row(nodes) = {
  let optional(nodes) = if nodes.len() > 0 { row(nodes) }
  let one(node) = if node.type == "Symbol" {
    leaf(node)
  } else if node.type == "Fraction" {
    math.frac(row(node.top), row(node.bottom))
  } else if node.type == "Binomial" {
    math.binom(row(node.top), row(node.bottom))
  } else if node.type == "Root" {
    math.root(optional(node.index), row(node.body))
  } else if node.type == "Scripts" {
    let base = row((node.base,))
    let kind = role(node.base)
    base = if not node.limits { math.scripts(base) } else if kind == "large" { base } else {
      math.limits(base, inline: kind != "function")
    }
    math.attach(base, b: optional(node.sub), t: optional(node.sup))
  } else if node.type == "Accent" {
    let lines = (overline: math.overline, underline: math.underline, cancel: math.cancel)
    let kind = if node.kind == "bar" and node.body.len() > 1 { "overline" } else { node.kind }
    let body = if kind in lines { lines.at(kind)(row(node.body)) } else {
      math.accent(row(node.body), accents.at(kind))
    }
    if node.body.map(role) == ("relation",) { math.class("relation", body) } else { body }
  } else if node.type == "Brace" {
    (if node.above { math.overbrace } else { math.underbrace })(row(node.body), optional(node.label))
  } else if node.type == "Fenced" {
    let side(chars, class) = if chars != "" { math.class(class, glyph(chars)) }
    math.lr(side(node.left, "opening") + row(node.body) + side(node.right, "closing"))
  } else if node.kind in ("aligned", "lines") {
    node.rows.map(cells => cells.map(row).join($&$.body)).join(linebreak())
  } else {
    let side = if node.kind == "cases" { left } else { center }
    math.mat(delim: none, align: side, column-gap: 1em, ..node.rows.map(cells => cells.map(row)))
  }
  []
  for (at, node) in nodes.enumerate() {
    if at > 0 and apart(role(nodes.at(at - 1)), role(node)) { h(0.17em) }
    one(node)
  }
}
