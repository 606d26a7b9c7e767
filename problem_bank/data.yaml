# Settings for questions. In a two-class story the rare class, the one worth catching, comes first.

stories:
  - {owner: An insurer, one: claim, many: claims, rare: fraudulent, common: honest,
     classes: [fraudulent, honest], predictors: [amount, delay, region]}
  - {owner: A life insurer, one: policy, many: policies, rare: lapsed, common: renewed,
     classes: [lapsed, renewed], predictors: [premium, tenure, channel]}
  - {owner: A water company, one: pump, many: pumps, rare: faulty, common: sound,
     classes: [faulty, sound], predictors: [vibration, hours, heat]}
  - {owner: A mail service, one: email, many: emails, rare: spam, common: genuine,
     classes: [spam, genuine], predictors: [links, length, sender]}
  - {owner: A clinic, one: scan, many: scans, rare: abnormal, common: normal,
     classes: [abnormal, normal], predictors: [density, age, history]}
  - {owner: A bank, one: loan, many: loans, rare: defaulted, common: repaid,
     classes: [defaulted, repaid], predictors: [income, term, balance]}

three_class_stories:
  - {owner: An insurer, one: claim, many: claims, classes: [fire, flood, theft]}
  - {owner: A help desk, one: call, many: calls, classes: [billing, delivery, repair]}
  - {owner: A factory, one: fault, many: faults, classes: [bearing, motor, seal]}
  - {owner: A travel survey, one: trip, many: trips, classes: [bus, car, train]}

# Settings with a numeric response.
amount_stories:
  - {one: claim, many: claims, response: cost, unit: in thousands, predictors: [speed, age]}
  - {one: repair, many: repairs, response: time, unit: in hours, predictors: [load, age]}
  - {one: patient, many: patients, response: stay, unit: in days, predictors: [pulse, age]}
  - {one: shop, many: shops, response: profit, unit: in thousands, predictors: [area, staff]}

# For questions with pictures.
plane_axes: [x1, x2]
three_pictures: [picture 1, picture 2, picture 3]

# A parent, then what each of two splits sends left. Gini and entropy disagree on most of these.
gini_entropy_cases:
  - [[4, 6], [2, 0], [3, 1]]
  - [[4, 8], [2, 0], [4, 3]]
  - [[5, 10], [3, 2], [5, 7]]
  - [[5, 10], [4, 3], [5, 6]]
  - [[5, 15], [3, 0], [5, 3]]
  - [[5, 15], [3, 3], [5, 13]]
  - [[5, 15], [3, 5], [5, 9]]
  - [[5, 15], [4, 1], [5, 3]]
  - [[5, 15], [4, 3], [5, 6]]
  - [[5, 15], [4, 4], [5, 8]]
  - [[6, 9], [3, 1], [6, 6]]
  - [[6, 9], [4, 2], [6, 6]]
  - [[6, 10], [5, 2], [6, 4]]
  - [[6, 14], [2, 0], [4, 3]]
  - [[6, 14], [3, 2], [6, 10]]
  - [[6, 14], [4, 2], [6, 7]]
  - [[6, 14], [5, 2], [6, 3]]
  - [[6, 14], [5, 3], [6, 6]]
  - [[6, 14], [5, 6], [6, 7]]
  - [[8, 12], [4, 0], [6, 2]]
  - [[8, 12], [5, 1], [8, 6]]

# The rare class's weight, a parent, and what each of two splits sends left. Most change the best split.
weighted_split_cases:
  - {weight: 3, parent: [4, 12], lefts: [[3, 3], [4, 9]]}
  - {weight: 3, parent: [6, 18], lefts: [[2, 0], [5, 6]]}
  - {weight: 3, parent: [6, 18], lefts: [[2, 0], [6, 9]]}
  - {weight: 3, parent: [6, 18], lefts: [[3, 0], [5, 3]]}
  - {weight: 3, parent: [6, 18], lefts: [[3, 0], [6, 3]]}
  - {weight: 3, parent: [6, 18], lefts: [[3, 0], [6, 6]]}
  - {weight: 3, parent: [6, 18], lefts: [[4, 0], [6, 3]]}
  - {weight: 3, parent: [6, 18], lefts: [[5, 3], [6, 6]]}
  - {weight: 3, parent: [6, 18], lefts: [[5, 6], [5, 9]]}
  - {weight: 3, parent: [6, 18], lefts: [[6, 6], [6, 9]]}
  - {weight: 4, parent: [4, 16], lefts: [[2, 0], [4, 4]]}
  - {weight: 4, parent: [5, 20], lefts: [[3, 0], [5, 4]]}
  - {weight: 4, parent: [6, 24], lefts: [[2, 0], [4, 4]]}
  - {weight: 4, parent: [6, 24], lefts: [[2, 0], [5, 8]]}
  - {weight: 4, parent: [6, 24], lefts: [[2, 0], [6, 12]]}
  - {weight: 4, parent: [6, 24], lefts: [[3, 0], [6, 8]]}
  - {weight: 4, parent: [6, 24], lefts: [[4, 0], [6, 4]]}
  - {weight: 4, parent: [6, 24], lefts: [[4, 4], [4, 8]]}
  - {weight: 4, parent: [6, 24], lefts: [[4, 4], [6, 12]]}
  - {weight: 4, parent: [6, 24], lefts: [[4, 4], [6, 16]]}
