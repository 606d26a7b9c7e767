title: A split that error rate can't see
skill: why-gini
level: 3
data:
  lessons:
    both: The children predict different classes, so even error rate sees the progress.
    Gini only: >-
      The labels don't change, yet the probabilities sharpen. A greedy grower that used error rate
      would stop here.
    neither: Both children have the parent's own shares, so nothing at all is learned.
draw:
  story: pick(stories)
  sort_of_split: pick("stalls", "stalls", "stalls", "useless", "flips", "flips")
  sizes: pick([5, 5], [4, 6], [10, 10], [5, 15], [8, 12], [10, 15], [5, 20])
  fewer: between(1, floor((sizes[0] - 1) / 2))
  rare_in_first: sizes[0] - fewer if sort_of_split == "flips" else fewer
  most_in_second: floor((sizes[1] - 1) / 2) if sort_of_split == "flips" else 1
  same_shares: sizes * fewer / sizes[0]
  firsts: same_shares if sort_of_split == "useless" else [rare_in_first, between(0, most_in_second)]
  shares: firsts / sizes
  children: shuffle(nodes_from_sizes(sizes, firsts, story))
  parent: sum(children)
question: |
  {story.owner} is thinking of this split. Each node predicts its most common class.

  {split_picture(children, parent)}
steps:
  saved:
    is: min(parent) - sum(each(min, children))
    say: Each node gets its smaller class wrong. Find how many errors the split saves.
    formula: errors saved = parent's errors − children's errors
  error_gain:
    is: saved / sum(sizes)
    say: Divide by the {sum(sizes)} {story.many} to get the fall in error rate.
    formula: fall in error rate = errors saved ÷ total
    range: {least: 0, because: A split never raises the error rate.}
  gini_gain:
    is: gain(children)
  verdict:
    is: '"both" if error_gain > 0 else "Gini only" if gini_gain > 0 else "neither"'
    say: A measure sees progress when its gain is above 0.
    show: "Error rate gains {error_gain} and Gini gains {decimal(gini_gain)}: {verdict}."
require:
  - is_whole(firsts)
  - sort_of_split == "useless" or abs(shares[0] - shares[1]) >= 0.2
ask:
  - prompt: By how much does the split lower the error rate?
    key: error_gain
    exam: false
  - prompt: Which measures count this split as progress, with a gain above 0?
    key: verdict
    unit: measures
    options: [both, Gini only, error rate only, neither]
    shuffle: false
  - prompt: What is the split's Gini gain?
    key: gini_gain
mistakes:
  same-label-useless:
    name: same label on both sides, so useless
    instead: {verdict: '"both" if error_gain > 0 else "neither"'}
    say: >-
      Both children predict the same class, but one is purer than the other.
      Gini sees that, and a later split can build on it.
takeaway: "{lessons[verdict]}"
