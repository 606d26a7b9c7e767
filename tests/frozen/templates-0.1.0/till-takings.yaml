# till-takings.yaml
title: Takings at a stall
skill: percentages
level: 3
symbols: [n]
draw:
  price: between(2, 9)
  rent: price * between(5, 20)
question: |
  A stall costs {rent} pounds to rent, and sells n pies at {price} pounds each.
steps:
  profit:
    is: price * n - rent
    say: Write the takings less the rent.
  enough:
    is: rent / price
    say: Find how many pies just pay the rent.
ask:
  - {prompt: Write the profit as a formula in n., key: profit, kind: formula}
  - {prompt: 'For which n is there a profit?', key: n > enough, kind: inequality}
  - {prompt: Give the ratio of rent to price., key: 'ratio(rent, price)', kind: ratio}
  - prompt: What are the takings from one pie and from two?
    key: {one: price, two: 2 * price}
    kind: list
