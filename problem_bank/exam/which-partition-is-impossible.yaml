title: Can a tree make this picture?
skill: partitions
level: 2
draw:
  odd: impossible_partition(4)
  possible: "[partition(random_tree(plane_axes, 5, 4, 1), plane_axes, 4, 1) for i in numbers(1, 2)]"
  grids: shuffle(concat([odd], possible))
question: |
  Each picture cuts the space of two predictors into five regions. Two of the pictures come from trees
  with five leaves, one leaf for each region.

  {beside(numbered(each(partition_picture, grids), "picture"))}
steps:
  impossible:
    is: three_pictures[position(grids, odd)]
    say: >-
      A split cuts one whole box in two. In each picture, look for a line that runs right across it.
      Then do the same inside each half, until only single rectangles are left.
    show: In {impossible} you reach a box that holds several regions but has no line right across it.
require:
  - len(distinct(each(partition_picture, grids))) == 3
ask:
  - prompt: Which picture can't come from such a tree?
    key: impossible
    options: three_pictures
    shuffle: false
takeaway: Every leaf is a rectangle, and every cut runs from wall to wall of the box that it splits.
