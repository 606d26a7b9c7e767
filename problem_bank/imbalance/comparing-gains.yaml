title: Which gains can be compared?
skill: weighted-best-split
level: 3
data:
  claims:
    same: One split is best both ways, and the columns can't show which tree is better.
    changes: The best split changes, and the columns can't show which tree is better.
    same_better: One split is best both ways, and the larger gains show that weights help.
    changes_better: The best split changes, and the larger gains show that weights help.
    broken: One column must be wrong, since class weights can't alter a split's gain.
draw:
  story: pick(stories)
  weights: [pick(4, 5, 9), 1]
  parent: [10, pick(40, 50, 90)]
  changes: pick(true, false)
  narrow: "[between(4, 6), between(0, 2)]"
  broad: "[between(9, 10), between(10, 20)]"
  lefts: named_by_predictor(shuffle([narrow, broad]), story)
  plain: "[round(gain([left, parent - left]), 3) for left in lefts]"
  weighted: "[round(gain([left, parent - left], gini, weights), 3) for left in lefts]"
question: |
  {story.owner} works out the Gini gain of two splits of one node, first without class weights and
  then with weight {weights[0]} on {story.rare} {story.many}.

  {table(columns([decimal(plain, 3), decimal(weighted, 3)]), ["no weights", "class weights"])}
steps:
  plain_best:
    is: top(plain)
    say: Compare gains only down a column. Start without weights.
    show: "{max(plain)} > {min(plain)}, so {plain_best} is best."
  weighted_best:
    is: top(weighted)
    say: Now compare down the class-weighted column.
    show: "{max(weighted)} > {min(weighted)}, so {weighted_best} is best."
  conclusion:
    is: claims.same if plain_best == weighted_best else claims.changes
    say: The columns measure different things, so only the rankings can be set side by side.
require:
  - (top(plain) != top(weighted)) == changes
  - abs(plain[0] - plain[1]) >= 0.005
  - abs(weighted[0] - weighted[1]) >= 0.005 and weighted > plain
ask:
  - prompt: What do these gains show?
    key: conclusion
    options: claims
mistakes:
  gains-across-schemes:
    name: comparing gains across weighting schemes
    instead:
      conclusion: claims.same_better if plain_best == weighted_best else claims.changes_better
    say: Weights change the scale of Gini itself, so a larger gain under other weights proves nothing.
takeaway: To judge the weights, test both trees on new data, with the costs that matter to you.
