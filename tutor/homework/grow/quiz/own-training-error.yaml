# The finished tree of a learner's own table. The values under `draw` only show their form.
title: Your tree's training error
skill: error-rate
level: 3
draw:
  leaves: {size is big: {a: 3, b: 1}, size is small: {a: 0, b: 2}}
  weights: 1
  noun: '"row"'
question: |
  The tree is finished, and these are its leaves. Each predicts its {"most common class" if weights == 1
  else "class with the largest mass, under the class weights " + weights_in_words(weights)}. A tie goes to the class
  listed first.

  {table(leaves)}
steps:
  sizes:
    is: each(sum, leaves)
    hide: true
  right:
    is: "[leaf[position(leaf * weights, max(leaf * weights))] for leaf in leaves]"
    hide: true
  errors:
    is: sizes - right
    say: In each leaf, take away the {noun}s of the class that it predicts. The rest are errors.
    called: the errors in each leaf
  rate:
    is: sum(errors) / sum(sizes)
    say: Add up the errors, and divide by all the {noun}s.
    formula: error rate = wrongly labelled ÷ total
    called: the error rate
ask:
  - prompt: What share of the {sum(sum(leaves))} {noun}s does the tree label wrongly?
    key: rate
    kind: proportion
mistakes:
  accuracy-for-error:
    name: accuracy for error rate
    instead: {errors: right}
    say: You counted the {noun}s labelled rightly, which gives the accuracy. The error rate counts the rest.
  plain-average:
    name: a plain average of the children
    instead: {rate: mean(errors / sizes)}
    say: You took a plain average of the leaves' error rates. A bigger leaf must count for more.
