title: Each child's share of the mass
skill: weighted-gain
level: 3
draw:
  story: pick(stories)
  weights: [pick(2, 3, 4, 5, 9), 1]
  left: "[between(3, 8), weights[0] * between(1, 4)]"
  right: "[between(1, 3), weights[0] * between(4, 12)]"
  children: nodes_by_class([left, right], story)
question: |
  {story.owner} splits a node like this. {weights_sentence(weights, story)}

  {split_picture(children, sum(children))}
steps:
  masses:
    is: "[sum(child * weights) for child in named_children(children)]"
    say: Find each child's total mass. Multiply each count by its class's weight, and add.
  share:
    is: masses[0] / sum(masses)
    say: With class weights, a child counts in proportion to its share of the total mass.
    formula: share = child's mass ÷ total mass
require:
  - friendly(share)
ask:
  - prompt: >-
      The class-weighted Gini after the split is a × (left child's Gini) + b × (right child's Gini).
      What is a?
    key: share
    kind: proportion
mistakes:
  raw-child-shares:
    name: children averaged by head count, not mass
    instead: {masses: 'each(sum, children)'}
    say: You used the head counts ({each(sum, children)}). With class weights, use the masses ({masses}).
  plain-average:
    name: a plain average of the children
    instead: {share: 1 / 2}
    say: One half would be a plain average. Each child counts in proportion to its mass.
takeaway: >-
  The left child has {percent(sum(left) / sum(left + right))} of the {story.many} but
  {percent(share)} of the mass.
