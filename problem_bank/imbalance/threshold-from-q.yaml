title: From q to a rule for p
skill: threshold
level: 5
symbols: [p]
draw:
  story: pick(stories)
  weights: [between(2, 12), pick(1, 1, 2, 3)]
  heavy: weights[0]
  light: weights[1]
  cutoff: pick(1/2, 1/2, 1/3, 2/3, 3/4, 1/4, 3/5)
question: |
  In a leaf, a proportion p of the {story.many} are {story.rare}. {weights_sentence(weights, story)}
  The leaf is flagged when q, the {story.rare} share of its mass, is strictly above {fraction(cutoff)}.
steps:
  q:
    is: heavy * p / (heavy * p + light * (1 - p))
    say: Divide every mass by the leaf's size. Then q is the {story.rare} mass over the total mass.
    show: q = {heavy}p ÷ ({heavy}p + {light} × (1 − p)) = {q}
  odds:
    is: cutoff / (1 - cutoff)
    say: >-
      q is above {fraction(cutoff)} when the {story.rare} mass is more than some multiple of the other.
      Find that multiple.
    formula: multiple = cutoff ÷ (1 − cutoff)
  other:
    is: odds * light
    hide: true
  boundary:
    is: other / (other + heavy)
    hide: true
  rule:
    is: p > boundary
    say: Write that comparison of masses, collect the terms in p, and divide.
    show: |-
      {heavy} × p > {odds} × {light} × (1 − p)
      ({heavy} + {other}) × p > {other}
      p > {fraction(boundary)}
require:
  - heavy > light and gcd(weights) == 1
  - friendly(boundary)
ask:
  - prompt: Write q as a formula in p.
    key: q
    kind: formula
  - prompt: For which p is the leaf flagged? Type an inequality solved for p.
    key: rule
    kind: inequality
mistakes:
  raw-total:
    name: a mass divided by the raw total
    instead: {q: heavy * p}
    say: That is a mass divided by the head count. The bottom must be the total mass.
  ignored-weights:
    name: class weights ignored
    instead:
      q: p
      boundary: cutoff
    say: You treated q and p as the same. The weights make them differ.
  own-weight-on-top:
    name: w1/(w0 + w1) for the threshold
    instead: {boundary: 1 - boundary}
    say: You put the {story.rare} weight on top. A heavier class should need a smaller proportion.
  reversed-inequality:
    name: the inequality reversed
    instead: {rule: p < boundary}
    say: You turned the sign round. A larger p gives a larger q, so large values of p are flagged.
takeaway: "Check: at p = {fraction(boundary)}, q is exactly {fraction(cutoff)}."
