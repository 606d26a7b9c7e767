# sale-price.yaml
title: Price after a discount
skill: percentages
level: 1
draw:
  price: 20 * between(2, 15)
  cut: pick(0.1, 0.2, 0.25, 0.4)
question: |
  A coat costs {price} pounds. The shop takes {percent(cut)} off.
steps:
  saving:
    is: price * cut
    say: Find the discount, as that share of the price.
  sale_price:
    is: price - saving
    say: Take the discount off.
ask:
  - prompt: What does the coat cost now?
    key: sale_price
mistakes:
  gave-the-saving:
    instead: {sale_price: saving}
    say: That is the discount. Take it away from the price.
