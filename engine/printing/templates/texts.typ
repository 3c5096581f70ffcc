// The blocks of content.py as content.

#import "maths.typ": row

// Made smaller if the width that it needs is more than there is.
#let fitted(body, needs) = layout(room => {
  let width = needs()
  if width <= room.width { body } else {
    scale(room.width / width * 100%, reflow: true, box(width: width, body))
  }
})

// On one page, unless no page could hold it.
#let together(body) = layout(room => {
  block(width: 100%, breakable: measure(body, width: room.width).height > room.height * 0.95, body)
})

// At its own size, or as large as fits. Its file lies beside the templates.
#let picture(item, width, height) = context {
  let sized = image.with(item.name, alt: item.description)
  let own = measure(sized())
  box(sized(width: own.width * calc.min(1, width / own.width, height / own.height)))
}

#let spans(items) = {
  []
  for span in items {
    let body = if span.picture != none { picture(span.picture, 6cm, 4cm) } else if span.kind == "maths" { math.equation(row(span.row)) } else if span.kind == "code" {
      raw(span.text)
    } else { span.text }
    if span.italic { body = emph(body) }
    if span.bold { strong(body) } else { body }
  }
}

#let formula(item) = if item.row.map(node => node.type) == ("Grid",) {
  let body = math.equation(block: true, row(item.row))
  show math.equation: set align(left)
  pad(left: 1.5em, fitted(body, () => measure(body).width))
} else {
  // Typst breaks only inline equations over lines.
  set par(leading: 0.7em)
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  pad(left: 1.5em, par(math.equation(math.display(row(item.row)))))
}

#let sides = (left: left, center: center, right: right)

#let tabular(item) = context {
  let columns = item.columns.enumerate().map(((number, column)) => {
    // What follows the whole part of each number is padded to one width.
    let tails = column.tails.map(tail => measure(text(tail)).width)
    let cells = column.cells.enumerate().map(((at, cell)) => {
      let body = spans(cell)
      if tails.len() > 0 { box(body + box(width: calc.max(..tails) - tails.at(at))) } else { body }
    })
    if number == 0 and item.labels_rows { cells.map(strong) } else { cells }
  })
  let head = if item.has_head { (table.header(..item.columns.map(c => strong(spans(c.head)))),) }
  let body = table(
    columns: columns.len(),
    align: item.columns.map(column => sides.at(column.align) + horizon),
    stroke: 0.5pt + luma(110),
    fill: (_, y) => if y == 0 and item.has_head { luma(238) },
    inset: (x: 6pt, y: 4.5pt),
    ..head,
    ..range(columns.first().len()).map(at => columns.map(cells => cells.at(at))).flatten(),
  )
  let least = item.columns.map(column => column.longest_word * 0.55em.to-absolute() + 12pt).sum()
  together(fitted(body, () => calc.min(least, measure(body).width)))
}

#let code(item) = block(fill: luma(245), inset: 7pt, radius: 2pt, width: 100%, {
  // A line that is too long goes on further in.
  show raw.line: line => box(width: 100%, par(hanging-indent: 3em, line.body))
  raw(item.text, block: true, lang: item.language)
})

#let blocks(items) = {
  []
  for item in items {
    if item.type == "paragraph" and item.spans.map(span => span.kind) == ("maths",) {
      // An option that is only a formula has room for full-size fractions.
      par(math.equation(math.display(row(item.spans.first().row))))
    } else if item.type == "paragraph" {
      spans(item.spans)
      if items.len() > 1 { parbreak() }
    } else if item.type == "formula" {
      formula(item)
    } else if item.type == "code" {
      code(item)
    } else if item.type == "table" {
      for columns in item.groups { tabular(item + (columns: columns)) }
    } else if item.type == "plot" {
      block(breakable: false, image(bytes(item.svg), format: "svg", alt: item.description))
    } else if item.type == "picture" {
      block(breakable: false, layout(room => picture(item, room.width, 8cm)))
    } else if item.type == "listing" {
      let entries = item.items.map(blocks)
      if item.start == none { list(..entries) } else { enum(start: item.start, ..entries) }
    } else if item.type == "keyed" {
      let cells = item.entries.map(((name, body)) => (strong(name), blocks(body)))
      grid(columns: (auto, 1fr), column-gutter: 0.7em, row-gutter: 0.7em, ..cells.flatten())
    } else if item.type == "quote" {
      block(stroke: (left: 1.5pt + luma(160)), inset: (left: 8pt, y: 3pt), blocks(item.blocks))
    } else {
      line(length: 100%, stroke: 0.5pt)
    }
  }
}
