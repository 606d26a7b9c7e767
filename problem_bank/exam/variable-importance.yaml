title: Variable importance
skill: forests
level: 3
draw:
  story: pick(stories)
  used: "[[pick(story.predictors) for i in numbers(1, 3)] for tree in numbers(1, 3)]"
  falls: "[reverse(sort(sample(numbers(1, 18), 3))) for tree in used]"
  asked: pick(story.predictors)
  all_used: concat(used[0], used[1], used[2])
  all_falls: concat(falls[0], falls[1], falls[2])
  own: where(all_falls, all_used == asked)
question: |
  Three bagged trees have three splits each. The table gives each split's predictor, and the
  decrease in the tree's total Gini that the split brings.

  {table(numbered(used + " " + decimal(falls), "tree"), ["split 1", "split 2", "split 3"])}
steps:
  total:
    is: sum(own)
    say: Add up the decreases from every split on {asked}, in all the trees.
  importance:
    is: total / 3
    say: Average over the trees, counting any that never split on {asked}.
    formula: importance = total decrease ÷ number of trees
require:
  - len(own) in [2, 4, 5] and is_whole(importance)
ask:
  - prompt: What is the variable importance of {asked}, as a mean decrease in Gini, before any rescaling?
    key: importance
mistakes:
  averaged-over-splits:
    name: importance averaged over splits, not trees
    instead: {importance: total / len(own)}
    say: You averaged over the {len(own)} splits. Average over the 3 trees, so that being used often counts.
  importance-not-averaged:
    name: importance summed, not averaged
    instead: {importance: total}
    say: That is the total over all the trees. Divide by the number of trees.
takeaway: >-
  A predictor is important if it is used often, or for large gains. This says nothing of cause or
  direction.
