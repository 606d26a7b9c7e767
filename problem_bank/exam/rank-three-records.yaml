title: Three records and a categorical split
skill: reading-trees
level: 3
data:
  areas: [city, coast, hills, plain]
draw:
  named: sample(areas, 2)
  age: 5 * between(5, 12)
  claims: between(1, 3)
  values: sample(10 * numbers(20, 90), 4)
  by_age: branch("age", "<", age, values[0], values[1])
  by_claims: branch("claims", "<=", claims, values[2], values[3])
  subtrees: pick([by_age, by_claims], [by_claims, by_age])
  tree: branch("area", "is", named, subtrees[0], subtrees[1])
  drivers: "[[pick(areas), age + pick(-7, -3, 0, 0, 4, 11), between(0, 4)] for i in numbers(1, 3)]"
  records: numbered([labelled(driver, ["area", "age", "claims"]) for driver in drivers], "driver")
question: |
  This tree predicts a driver's yearly cost to an insurer.

  {tree_picture(tree)}

  {table(records)}
steps:
  predictions:
    is: "[traced_leaf(tree, record) for record in records]"
    say: Trace {label} from the top.
require:
  - len(distinct(predictions)) == 3
ask:
  - prompt: What does the tree predict for drivers 1, 2 and 3, in that order?
    key: predictions
    kind: list
traps: [wrong-branch, boundary-slip]
takeaway: A categorical split sends the categories that it names one way, and all the others the other way.
