# price-rise.yaml
title: A change in price
skill: changes
level: 2
draw:
  thing: pick(goods)
  old: pick(20, 40, 50, 80)
  new: old + pick(-10, -4, 4, 10)
question: |
  The price of a {thing} goes from {old} to {new} pounds.
steps:
  change:
    is: percent_change(old, new)
  direction:
    is: '"up" if change > 0 else "down"'
    say: A positive change is a rise.
ask:
  - prompt: By how many percent does it change? Give a fall as a negative number.
    key: change
  - prompt: Which way has the price gone?
    key: direction
    options: [up, down]
traps: [wrong-base]
examples:
  - given: {old: 40, new: 50}
    answers: [25, up]
