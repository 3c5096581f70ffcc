# Set-ups that every bank may `use`. A question can give one of their values again, such as `n`.

# Observed and predicted values with small whole errors of both signs.
errors:
  given:
    n: integers(4, 5)
    y: sample(range(8, 40), n)
    e: integers(-6, 6, size=n)
    yhat: y - e
  require: [min(e) < 0, max(e) > 0, sum(e == 0) <= 1]

# Points with whole means, whose least-squares line has at most one decimal.
points:
  given:
    x: integers(3, 8) + [-2, -1, 0, 1, 2]
    y: 20 + pick([-3, -2, 2, 3]) * (x - mean(x)) + integers(-5, 5, size=5)
  require: [sum(y) % 5 == 0, 0.5 < abs(corr(x, y)) < 0.99]

# A line ŷ = a + b·x, and a value of x.
line:
  given:
    a: integers(2, 20)
    b: pick([-1, 1, 1]) * pick([0.5, 1.5, 2, 2.5, 3, 4])
    x: integers(3, 12)

# A two-class confusion matrix with four different counts.
matrix:
  given:
    tp: integers(20, 90, step=5)
    fp: integers(5, 40, step=5)
    fn: integers(5, 40, step=5)
    tn: integers(60, 200, step=10)
    cm: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  require: ['distinct([tp, fp, fn, tn])']

# A three-class confusion matrix with classes of unlike sizes.
three-classes:
  given:
    hits: shuffle([integers(5, 12), integers(15, 25), integers(30, 50)])
    misses: integers(1, 9, size=6)
    cm: >-
      confusion_table([[hits[0], misses[0], misses[1]],
                       [misses[2], hits[1], misses[3]],
                       [misses[4], misses[5], hits[2]]])

# Five fold scores, whose mean has two decimals.
fold-scores:
  given:
    scores: fixed(uniform(0.6, 0.8, step=0.05) + integers(-8, 8, size=5) / 100, 2)
  require: [distinct(scores), round(100 * sum(scores)) % 5 == 0]

# For code questions, which are not handed the names that start with `_`.
# Sixty houses. Their features act on the price, in thousands, by percentages.
house-prices:
  given:
    _area: integers(50, 220, size=60)
    _rooms: clip(round(_area / 35) + integers(-1, 1, size=60), 1, 7)
    _age: integers(0, 80, size=60)
    _distance: uniform(1, 30, size=60)
    _log: 5.9 + 0.008*_area + 0.04*_rooms - 0.005*_age - 0.025*_distance
    _price: round(exp(_log + normal(0, 0.1, size=60, decimals=3)))
    _columns: "['area', 'rooms', 'age', 'distance']"
    _rows: zip(_area, _rooms, _age, _distance)

# The same houses, split into training and test data.
house-split:
  use: house-prices
  given:
    X_train: row_table(_columns, _rows[:45])
    X_test: row_table(_columns, _rows[45:])
    y_train: _price[:45]
    y_test: _price[45:]

# Forty rows of six features, of which three act on the target, with both signs.
sparse-signal:
  given:
    _columns: "['x1', 'x2', 'x3', 'x4', 'x5', 'x6']"
    _rows: '[uniform(-2, 2, size=6) for row in range(1, 40)]'
    _effects: shuffle([3, -2.5, 2, 0, 0, 0])
    _target: round([sum(row * _effects) for row in _rows] + normal(10, 1.5, size=40), 1)

# True and predicted classes, 0 or 1, whose confusion matrix has four different counts.
predicted-labels:
  given:
    _counts: '[integers(10, 18), integers(2, 9), integers(2, 9), integers(20, 30)]'
    _pairs: >-
      shuffle(concat(repeat([1, 1], _counts[0]), repeat([0, 1], _counts[1]),
                     repeat([1, 0], _counts[2]), repeat([0, 0], _counts[3])))
    y_test: transpose(_pairs)[0]
    y_pred: transpose(_pairs)[1]
  require: [distinct(_counts)]
