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
