// A plot from shapes.py, in black and grey for any printer. Places are shares of the axes.

#let width = 9.5cm
#let dashes = ("solid", "dashed", "dotted", "dash-dotted")
#let greys = (luma(110), luma(215), white, luma(40))
#let pick(choices, number) = choices.at(calc.rem(number, choices.len()))
#let pen(number) = (thickness: 0.9pt, dash: pick(dashes, number), join: "round")

#let marker(number) = pick((
  circle(radius: 1.7pt, fill: black),
  rect(width: 4pt, height: 4pt, fill: white, stroke: 0.7pt),
  polygon.regular(vertices: 3, size: 6pt, fill: black),
  circle(radius: 2.1pt, fill: white, stroke: 0.7pt),
  rect(width: 3.8pt, height: 3.8pt, fill: black),
  polygon.regular(vertices: 3, size: 6pt, fill: white, stroke: 0.7pt),
), number)

#let centred(x, y, body) = place(dx: x - 2cm, dy: y - 1cm, box(width: 4cm, height: 2cm, align(center + horizon, body)))

#let sample(series) = box(width: 22pt, height: 7pt, {
  if series.kind == "bars" {
    rect(width: 100%, height: 100%, fill: pick(greys, series.look), stroke: 0.5pt)
  } else {
    if series.kind == "line" { place(dy: 3.5pt, line(length: 22pt, stroke: pen(series.look))) }
    if series.marks.len() > 0 { centred(11pt, 3.5pt, marker(series.marker)) }
  }
})

#let area(plot, height) = box(width: width, height: height, stroke: 0.6pt, {
  let at((x, y)) = (x * width, (1 - y) * height)
  let stroke(from, to, pen) = place(line(start: at(from), end: at(to), stroke: pen))
  let block(from, to, fill) = place(polygon(
    fill: fill, stroke: 0.6pt, ..(from, (from.at(0), to.at(1)), to, (to.at(0), from.at(1))).map(at),
  ))
  for (x, label) in plot.x_ticks {
    stroke((x, 0), (x, 1), 0.3pt + luma(205))
    centred(x * width, height + 8pt, label)
  }
  for (y, _) in plot.y_ticks { stroke((0, y), (1, y), 0.3pt + luma(205)) }
  if plot.zero != none { stroke((0, plot.zero), (1, plot.zero), 0.7pt + luma(70)) }
  for series in plot.series {
    for (from, to) in series.bars { block(from, to, pick(greys, series.look)) }
    if series.path.len() > 1 {
      let (first, ..rest) = series.path.map(at)
      place(curve(stroke: pen(series.look), curve.move(first), ..rest.map(curve.line)))
    }
  }
  for series in plot.series {
    for point in series.marks { centred(..at(point), marker(series.marker)) }
  }
  for (y, (low, q1, median, q3, high, ..outliers)) in plot.boxes {
    let half = 0.27 / plot.boxes.len()
    stroke((low, y), (high, y), 0.6pt)
    for end in (low, high) { stroke((end, y - half / 2), (end, y + half / 2), 0.6pt) }
    block((q1, y - half), (q3, y + half), luma(230))
    stroke((median, y - half), (median, y + half), 1.6pt)
    for outlier in outliers { centred(..at((outlier, y)), marker(3)) }
  }
})

#let chart(plot) = context {
  set text(size: 9pt)
  set align(left + top)
  let height = if plot.boxes.len() > 0 { calc.min(0.5cm + 0.9cm * plot.boxes.len(), 15cm) } else { 5.2cm }
  let margin = calc.max(0pt, ..plot.y_ticks.map(((_, label)) => measure(text(9pt, label)).width))
  let ticks = box(width: margin + 1pt, height: height, for (y, label) in plot.y_ticks {
    place(right, dy: (1 - y) * height - 3pt, label)
  })
  let legend = plot.series.filter(series => series.label != "")
  grid(
    columns: 4, column-gutter: 5pt,
    [], [], align(center, box(width: width, inset: (bottom: 5pt), strong(plot.title))), [],
    rotate(-90deg, reflow: true, box(width: height, align(center, plot.y_label))),
    ticks,
    area(plot, height),
    stack(spacing: 7pt, ..legend.map(series => [#sample(series) #series.label])),
    [], [], align(center, box(width: width, inset: (top: 17pt), plot.x_label)), [],
  )
}
