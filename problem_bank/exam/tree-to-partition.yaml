title: From a tree to its picture
skill: partitions
level: 3
draw:
  unit: pick(1, 2, 5, 10)
  names: shuffle(["P", "Q", "R"])
  tree: with_leaves(random_tree(plane_axes, 3, 3, unit), names)
  right: partition(tree, plane_axes, 3, unit)
  turned: partition(swapped_axes(tree, plane_axes), plane_axes, 3, unit)
  misnamed: partition(with_leaves(tree, shuffle(names)), plane_axes, 3, unit)
  grids: shuffle([right, turned, misnamed])
question: |
  This tree has three leaves. In the pictures, x1 runs across and x2 runs up.

  {tree_picture(tree)}

  {beside(numbered([partition_picture(grid, plane_axes, unit) for grid in grids], "picture"))}
steps:
  boxes:
    is: labelled(regions(tree), names)
    say: Write down each leaf's region from the tests on its path.
    show: '{join([name + ": " + boxes[name] for name in names])}'
  match:
    is: three_pictures[position(grids, right)]
    say: A test on x1 makes an upright line, and a test on x2 a level one. Find the picture with those regions.
require:
  - len(distinct(grids)) == 3
ask:
  - prompt: Which picture shows the tree's leaves?
    key: match
    options: three_pictures
    shuffle: false
mistakes:
  swapped-axes:
    name: the axes swapped
    instead: {match: 'three_pictures[position(grids, turned)]'}
    say: That picture has x1 and x2 swapped. x1 runs across, so a test on x1 makes an upright line.
  swapped-leaves:
    name: two leaves swapped
    instead: {match: 'three_pictures[position(grids, misnamed)]'}
    say: The lines are right, but the names are not. A yes branch holds the smaller values.
takeaway: The top test is a line that runs right across the picture. Find it first.
