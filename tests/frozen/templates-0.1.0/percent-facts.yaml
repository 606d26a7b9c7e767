# percent-facts.yaml
title: Facts about percentages
skill: percentages
level: 2
question: Consider these statements.
ask:
  - prompt: Which of them are true?
    choose: all-true-ones
statements:
  - {true: A half is 50%., because: It is 50 hundredths.}
  - {true: A rise can be over 100%., because: Tripling is a rise of 200%.}
  - {true: 8% of 50 is 50% of 8., because: Both are 4.}
  - {false: A third is exactly 33%., because: It is a little more.}
  - {false: A price can fall by 120%., because: It is zero after 100%.}
  - false: A 10% rise undoes a 10% fall.
    because: The rise is measured from a lower price.
    about: compounding
    belief: adding percentages
