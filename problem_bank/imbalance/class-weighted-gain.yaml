title: Gini gain with class weights
skill: weighted-gain
level: 4
draw:
  story: pick(stories)
  weights: [pick(2, 3, 4, 5, 9), 1]
  left: "[between(3, 8), weights[0] * between(1, 4)]"
  right: "[between(1, 3), weights[0] * between(4, 12)]"
  children: nodes_by_class([left, right], story)
  masses: each(sum, children * weights)
question: |
  {story.owner} is about to split {sum(left + right)} {story.many}. {weights_sentence(weights, story)}

  {table(named_children(children))}
steps:
  fall:
    is: gain(children, gini, weights)
require:
  - friendly(masses / sum(masses))
  - left[0] / masses[0] - right[0] / masses[1] >= 0.3 / weights[0]
ask:
  - prompt: What is the class-weighted Gini gain?
    key: fall
traps: [raw-child-shares, plain-average, ignored-weights, raw-parent, swapped-shares]
