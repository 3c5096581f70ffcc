# Subjects for simulated regressions. The figures are made up to be plausible.
#
# The target has a `mean`, the standard deviation of its `noise` and a `range`. A predictor has a
# `range` of whole numbers and a typical coefficient `b`, whose sign may flip if `either_sign`.
# The two `twin`s of a scenario correlate.
house:
  cases: {de: Häuser, en: houses}
  target: {column: price, name: {de: Hauspreis, en: House price}, unit: {de: Tsd. CHF, en: CHF 1000}}
  mean: 950
  noise: 80
  range: [100, 3000]
  predictors:
    - {column: area, name: {de: Wohnfläche, en: Living area}, unit: m², per: {de: einen Quadratmeter, en: one square metre}, range: [80, 220], b: 2.4, twin: true}
    - {column: rooms, name: {de: Zimmerzahl, en: Rooms}, unit: '', per: {de: ein Zimmer, en: one room}, range: [2, 9], b: 26, twin: true}
    - {column: age, name: {de: Alter, en: Age}, unit: {de: Jahre, en: years}, per: {de: ein Jahr, en: one year}, range: [0, 80], b: -2.8}
    - {column: distance, name: {de: Zentrumsdistanz, en: Distance to town}, unit: km, per: {de: einen Kilometer, en: one kilometre}, range: [1, 25], b: -8}
    - {column: plot, name: {de: Grundstück, en: Plot size}, unit: m², per: {de: einen Quadratmeter, en: one square metre}, range: [300, 900], b: 0.3}
    - {column: altitude, name: {de: Höhenlage, en: Altitude}, unit: m, per: {de: einen Meter, en: one metre}, range: [400, 800], b: 0.35, either_sign: true}

salary:
  cases: {de: Angestellte, en: employees}
  target: {column: salary, name: {de: Jahreslohn, en: Annual salary}, unit: {de: Tsd. CHF, en: CHF 1000}}
  mean: 95
  noise: 9
  range: [30, 250]
  predictors:
    - {column: experience, name: {de: Erfahrung, en: Experience}, unit: {de: Jahre, en: years}, per: {de: ein Jahr, en: one year}, range: [0, 30], b: 1.1, twin: true}
    - {column: age, name: {de: Alter, en: Age}, unit: {de: Jahre, en: years}, per: {de: ein Jahr, en: one year}, range: [26, 62], b: 0.5, twin: true}
    - {column: education, name: {de: Ausbildung, en: Education}, unit: {de: Jahre, en: years}, per: {de: ein Jahr, en: one year}, range: [10, 20], b: 2.3}
    - {column: team_size, name: {de: Teamgrösse, en: Team size}, unit: '', per: {de: eine Person, en: one person}, range: [2, 20], b: 1, either_sign: true}
    - {column: leave, name: {de: Auszeit, en: Career break}, unit: {de: Monate, en: months}, per: {de: einen Monat, en: one month}, range: [0, 36], b: -0.45}
    - {column: languages, name: {de: Fremdsprachen, en: Foreign languages}, unit: '', per: {de: eine Sprache, en: one language}, range: [0, 4], b: 3.8}

car:
  cases: {de: Gebrauchtwagen, en: used cars}
  target: {column: price, name: {de: Autopreis, en: Car price}, unit: {de: Tsd. CHF, en: CHF 1000}}
  mean: 28
  noise: 3
  range: [1, 90]
  predictors:
    - {column: mileage, name: {de: Laufleistung, en: Mileage}, unit: {de: Tsd. km, en: 1000 km}, per: {de: 1000 Kilometer, en: 1000 kilometres}, range: [10, 170], b: -0.07, twin: true}
    - {column: age, name: {de: Alter, en: Age}, unit: {de: Jahre, en: years}, per: {de: ein Jahr, en: one year}, range: [1, 13], b: -0.75, twin: true}
    - {column: weight, name: {de: Gewicht, en: Weight}, unit: 100 kg, per: {de: 100 Kilogramm, en: 100 kilograms}, range: [10, 22], b: 0.55, either_sign: true}
    - {column: power, name: {de: Leistung, en: Power}, unit: kW, per: {de: ein Kilowatt, en: one kilowatt}, range: [60, 180], b: 0.07}
    - {column: owners, name: {de: Vorbesitzer, en: Previous owners}, unit: '', per: {de: eine Person, en: one owner}, range: [1, 5], b: -1.3}
    - {column: warranty, name: {de: Garantie, en: Warranty}, unit: {de: Monate, en: months}, per: {de: einen Monat, en: one month}, range: [0, 24], b: 0.22}

disease:
  cases: {de: Personen, en: people}
  target: {column: risk, name: {de: Krankheitsrisiko, en: Disease risk}, unit: {de: Punkte, en: points}}
  mean: 45
  noise: 7
  range: [0, 100]
  predictors:
    - {column: age, name: {de: Alter, en: Age}, unit: {de: Jahre, en: years}, per: {de: ein Jahr, en: one year}, range: [25, 80], b: 0.45}
    - {column: weight, name: {de: Gewicht, en: Weight}, unit: kg, per: {de: ein Kilogramm, en: one kilogram}, range: [55, 115], b: 0.28, twin: true}
    - {column: waist, name: {de: Bauchumfang, en: Waist}, unit: cm, per: {de: einen Zentimeter, en: one centimetre}, range: [70, 120], b: 0.3, twin: true}
    - {column: blood_pressure, name: {de: Blutdruck, en: Blood pressure}, unit: mmHg, per: 1 mmHg, range: [100, 170], b: 0.26}
    - {column: exercise, name: {de: Sport, en: Exercise}, unit: {de: h/Woche, en: h/week}, per: {de: eine Wochenstunde, en: one hour a week}, range: [0, 8], b: -1.8}
    - {column: sleep, name: {de: Schlaf, en: Sleep}, unit: {de: h/Nacht, en: h/night}, per: {de: eine Stunde pro Nacht, en: one hour a night}, range: [5, 9], b: -3}

sport:
  cases: {de: Sportlerinnen, en: athletes}
  target: {column: result, name: {de: Wettkampfergebnis, en: Competition result}, unit: {de: Punkte, en: points}}
  mean: 120
  noise: 10
  range: [20, 250]
  predictors:
    - {column: training, name: Training, unit: {de: h/Woche, en: h/week}, per: {de: eine Wochenstunde, en: one hour a week}, range: [3, 21], b: 2}
    - {column: weight, name: {de: Gewicht, en: Weight}, unit: kg, per: {de: ein Kilogramm, en: one kilogram}, range: [50, 85], b: 0.65, either_sign: true, twin: true}
    - {column: height, name: {de: Grösse, en: Height}, unit: cm, per: {de: einen Zentimeter, en: one centimetre}, range: [155, 190], b: 0.6, either_sign: true, twin: true}
    - {column: sleep, name: {de: Schlaf, en: Sleep}, unit: {de: h/Nacht, en: h/night}, per: {de: eine Stunde pro Nacht, en: one hour a night}, range: [6, 10], b: 4.4}
    - {column: injured, name: {de: Verletzungspause, en: Injury break}, unit: {de: Tage, en: days}, per: {de: einen Tag, en: one day}, range: [0, 60], b: -0.4}
    - {column: age, name: {de: Alter, en: Age}, unit: {de: Jahre, en: years}, per: {de: ein Jahr, en: one year}, range: [18, 36], b: 1.1, either_sign: true}

credit:
  cases: {de: Kreditanträge, en: loan applications}
  target: {column: score, name: {de: Kreditwürdigkeit, en: Credit score}, unit: {de: Punkte, en: points}}
  mean: 600
  noise: 40
  range: [200, 1000]
  predictors:
    - {column: income, name: {de: Einkommen, en: Income}, unit: {de: Tsd. CHF, en: CHF 1000}, per: {de: 1000 Franken, en: CHF 1000}, range: [40, 160], b: 1.1, twin: true}
    - {column: savings, name: {de: Vermögen, en: Savings}, unit: {de: Tsd. CHF, en: CHF 1000}, per: {de: 1000 Franken, en: CHF 1000}, range: [0, 200], b: 0.45, twin: true}
    - {column: education, name: {de: Ausbildung, en: Education}, unit: {de: Jahre, en: years}, per: {de: ein Jahr, en: one year}, range: [10, 20], b: 7.5}
    - {column: debt, name: {de: Schulden, en: Debt}, unit: {de: Tsd. CHF, en: CHF 1000}, per: {de: 1000 Franken, en: CHF 1000}, range: [0, 80], b: -1.6}
    - {column: reminders, name: {de: Mahnungen, en: Late payments}, unit: '', per: {de: eine Mahnung, en: one late payment}, range: [0, 6], b: -15}
    - {column: cards, name: {de: Kreditkarten, en: Credit cards}, unit: '', per: {de: eine Karte, en: one card}, range: [0, 5], b: 14, either_sign: true}
