# For each code exercise, a right program that takes another route than the model solution.
# `np`, `pd` and the three functions under `prelude` are there for all of them.
prelude: |
  import numpy as np
  import pandas as pd

  def least_squares(X, y, alpha=0):
      X = np.asarray(X, float)
      centred = X - X.mean(0)
      b = np.linalg.solve(centred.T @ centred + alpha * np.eye(X.shape[1]), centred.T @ y)
      return np.mean(y) - X.mean(0) @ b, b

  def predicted(X, y, new, alpha=0):
      a, b = least_squares(X, y, alpha)
      return a + np.asarray(new, float) @ b

  def r2(y, yhat):
      return 1 - sum((y - yhat) ** 2) / sum((y - np.mean(y)) ** 2)

sk-split-write-columns: |
  y = list(houses.pop("price"))
  X = houses.to_numpy()
sk-split-write-split: |
  order = np.random.RandomState(42).permutation(len(y))
  test, train = order[:len(y) // 5], order[len(y) // 5:]
  X_train, X_test, y_train, y_test = X.iloc[train], X.iloc[test], y[train], y[test]
sk-fit-write-model: |
  from sklearn import linear_model
  model = linear_model.Ridge(alpha=0)
  model.fit(X_train.values, y_train.reshape(-1, 1))
sk-fit-write-predict: y_pred = predicted(X_train, y_train, X_test)
sk-fit-write-one-feature: price = np.polyval(np.polyfit(X.area, y, 1), [120])
sk-score-write-test: score = r2(y_test, predicted(X_train, y_train, X_test))
sk-score-write-gap: |
  train_score = np.corrcoef(y_train, predicted(X_train, y_train, X_train))[0, 1] ** 2
  test_score = r2(y_test, predicted(X_train, y_train, X_test))
sk-penalised-write-compare: |
  from sklearn.linear_model import ElasticNet
  ridge_score = r2(y_test, predicted(X_train, y_train, X_test, 50))
  lasso_score = r2(y_test, ElasticNet(alpha=50, l1_ratio=1).fit(X_train, y_train).predict(X_test))
sk-mask-write-mask: |
  from sklearn.feature_selection import SelectFromModel
  from sklearn.linear_model import Lasso
  selector = SelectFromModel(Lasso(alpha=0.5), threshold=1e-300).fit(X, y)
  mask, X_selected = selector.get_support(), selector.transform(X)
sk-mask-write-refit: |
  from sklearn.linear_model import Lasso
  at = np.flatnonzero(Lasso(0.5).fit(X_train, y_train).coef_)
  score = r2(y_test, predicted(X_train.iloc[:, at], y_train, X_test.iloc[:, at]))
sk-cv-write-mean-spread: |
  import statistics
  fold = np.arange(len(y)) * 5 // len(y)
  scores = [r2(y[fold == k], predicted(X[fold != k], y[fold != k], X[fold == k])) for k in range(5)]
  mean, spread = statistics.fmean(scores), statistics.pstdev(scores)
sk-cv-write-rmse: |
  from sklearn.linear_model import LinearRegression
  from sklearn.model_selection import cross_val_predict
  errors = y - cross_val_predict(LinearRegression(), X, y, cv=5, n_jobs=-1)
  rmse = np.sqrt((errors.reshape(5, -1) ** 2).mean(axis=1))
mae-write-numpy: mae = sum(abs(a - b) for a, b in zip(y_test, y_pred)) / len(y_test)
rmse-write-numpy: rmse = np.linalg.norm(y_pred - y_test) / len(y_test) ** 0.5
metric-choice-write-sklearn: |
  errors = pd.Series(y_test - predicted(X_train, y_train, X_test))
  mae, rmse = errors.abs().mean(), errors.pow(2).mean() ** 0.5
mse-write-baseline: mse = np.var(y_test) + (np.mean(y_test) - np.mean(y_train)) ** 2
cm-cells-write-cells: |
  pairs = list(zip(y_test, y_pred))
  tp, fp, fn, tn = (pairs.count(pair) for pair in [(1, 1), (0, 1), (1, 0), (0, 0)])
cm-layout-write-matrix: cm = pd.crosstab(y_test, y_pred).iloc[::-1, ::-1]
f1-write-metrics: |
  precision, recall = y_test[y_pred == 1].mean(), y_pred[y_test == 1].mean()
  f1 = 2 * (y_test @ y_pred) / (y_test.sum() + y_pred.sum())
specificity-write-cells: |
  accuracy, specificity = np.mean(y_test == y_pred), 1 - y_pred[y_test == 0].mean()
threshold-write-lower: |
  y_pred = [not p < 0.3 for p in proba]
  recall = np.mean([found for found, true in zip(y_pred, y_test) if true])
ridge-loss-write-loss: |
  a, b = least_squares(X, y, 10)
  loss = np.linalg.norm(y - a - X.values @ b) ** 2 + 10 * b @ b
lambda-effect-write-search: |
  from sklearn.linear_model import Lasso
  from sklearn.model_selection import GridSearchCV
  search = GridSearchCV(Lasso(), {"alpha": alphas}, cv=5).fit(X, y)
  means, best_alpha = search.cv_results_["mean_test_score"], search.best_estimator_.alpha
lambda-alpha-write-grid: |
  fold = np.arange(len(y_train)) * 3 // len(y_train)
  def validated(alpha):
      tests = [fold == k for k in range(3)]
      return sum(r2(y_train[t], predicted(X_train[~t], y_train[~t], X_train[t], alpha)) for t in tests)
  best_alpha = max(alphas, key=validated)
  score = r2(y_test, predicted(X_train, y_train, X_test, best_alpha))
cv-steps-write-shuffled: |
  order = np.arange(len(y))
  np.random.RandomState(1).shuffle(order)
  tests = [X.index.isin(rows) for rows in np.split(order, 4)]
  scores = [r2(y[t], predicted(X[~t], y[~t], X[t])) for t in tests]
cv-leakage-write-pipeline: |
  scores = []
  for rows in np.split(np.arange(len(y)), 5):
      t = X.index.isin(rows)
      Z = (X - X[~t].mean()) / X[~t].std(ddof=0)
      scores.append(r2(y[t], predicted(Z[~t], y[~t], Z[t], 10)))
cv-time-write-folds: |
  scores = [r2(y[n:n + 12], predicted(X[:n], y[:n], X[n:n + 12])) for n in (12, 24, 36)]
cv-time-write-last-year: |
  past = X.month <= 36
  mae = np.abs(y[~past] - predicted(X[past], y[past], X[~past])).mean()
std-predictions-write-scaler: |
  centre, spread = X_train.mean(), X_train.std(ddof=0)
  X_train_scaled, X_test_scaled = (X_train - centre) / spread, (X_test - centre) / spread
log-target-write-back: y_pred = 10 ** predicted(X_train, np.log10(y_train), X_test)
log-score-workshop/plain: |
  a, coefs = least_squares(X_train, y_train)
  y_pred = a + X_test @ coefs
  score = r2(y_test, y_pred)
log-score-workshop/scaled: |
  coefs = least_squares(X_train, y_train)[1] * X_train.std(ddof=0)
  y_pred = predicted(X_train, y_train, X_test)
  score = r2(y_test, y_pred)
log-score-workshop/logged: |
  a, coefs = least_squares(X_train, np.log(y_train))
  y_pred = np.e ** a * (np.exp(coefs) ** X_test).prod(axis=1)
  log_score, score = r2(np.log(y_test), np.log(y_pred)), r2(y_test, y_pred)
