title: The best regression split
skill: regression-trees
level: 4
draw:
  story: pick(amount_stories)
  x: sort(sample(2 * numbers(1, 10), 4))
  y: "[between(1, 14) for i in x]"
  tests: candidate_splits(labelled([x], [story.predictors[0]]))
question: |
  A regression tree will predict {story.response} with one split, at a midpoint between neighbouring
  values of {story.predictors[0]}. It is trained on these four {story.many}.

  {table(labelled([x, y], [story.predictors[0], story.response]))}
steps:
  sides:
    is: "[[where(y, passes), where(y, passes, false)] for passes in tests]"
    hide: true
  totals:
    is: "[sum([sum((child - mean(child)) ^ 2) for child in pair]) for pair in sides]"
    say: Try {label}. Find each child's mean, then add up all the squared residuals.
    show: |-
      yes: {sides[label][0]}, with mean {mean(sides[label][0])};  no: {sides[label][1]}, with mean {mean(sides[label][1])}
      RSS = {join([sum((child - mean(child)) ^ 2) for child in sides[label]], " + ")} = {item}
  best:
    is: bottom(totals)
    say: The best split leaves the lowest RSS.
  rss:
    is: min(totals)
    hide: true
require:
  - is_whole(sum(take(y, 3)) / 3) and is_whole(sum(drop(y, 1)) / 3)
  - best != "tie"
ask:
  - prompt: Which split is best?
    key: best
    unit: [split, at, on]
    options: labels(tests)
    shuffle: false
  - prompt: What RSS does the best split leave?
    key: rss
mistakes:
  mse-for-rss:
    name: MSE for RSS
    instead:
      rss: rss / 4
    say: You divided by the number of cases, which gives the mean squared error. RSS is the sum.
takeaway: The tree tries every cutpoint. The best one need not split the cases evenly.
