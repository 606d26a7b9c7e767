title: Masses and the class-weighted proportion
skill: masses
level: 2
draw:
  story: pick(stories)
  weights: [pick(2, 3, 4, 5, 9, 10), 1]
  target: pick(0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.75, 0.8)
  rare: between(2, 12)
  common: rare * weights[0] * (1 - target) / target
  counts: labelled([rare, common], story.classes)
question: |
  A leaf holds {counted(counts, story)}. {weights_sentence(weights, story)}
steps:
  q:
    is: weighted_proportion(counts, weights)
require:
  - is_whole(common) and rare < common <= 100
ask:
  - prompt: What is the class-weighted proportion, q, of {story.rare} {story.many}?
    key: q
    kind: proportion
traps: [ignored-weights, raw-total, swapped-weights]
