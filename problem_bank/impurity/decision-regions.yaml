title: Whose boundary is this?
skill: boundaries
level: 2
data:
  names: {tree: the tree, linear: the linear classifier, knn: KNN}
  looks:
    tree: Every edge runs straight across or straight up, because each split tests one predictor.
    linear: The boundary is one straight, slanting line, drawn here in small steps.
    knn: The boundary wiggles, with bays or islands around single points.
draw:
  points: random_points(30)
  models: shuffle(["tree", "linear", "knn"])
  asked: sample(models, 2)
question: |
  A small tree, a linear classifier (LDA) and KNN with K = 1 were fitted to the same
  points. Shading shows the predicted class, over two predictors.

  {beside(numbered([regions_picture(decision_regions(points, model)) for model in models], "picture"))}
steps:
  first:
    is: three_pictures[position(models, asked[0])]
    say: Look for {names[asked[0]]}. {looks[asked[0]]}
    show: That is {first}.
  second:
    is: three_pictures[position(models, asked[1])]
    say: Look for {names[asked[1]]}. {looks[asked[1]]}
    show: That is {second}.
require:
  - easy_to_tell(decision_regions(points, "linear"), "linear")
  - easy_to_tell(decision_regions(points, "knn"), "knn")
  - easy_to_tell(decision_regions(points, "tree"), "tree")
ask:
  - prompt: Which picture is from {names[asked[0]]}?
    key: first
    options: three_pictures
    shuffle: false
  - prompt: Which picture is from {names[asked[1]]}?
    key: second
    options: three_pictures
    shuffle: false
mistakes:
  diagonal-tree:
    name: diagonal cuts for a tree
    instead:
      first: three_pictures[position(models, "linear")] if asked[0] == "tree" else first
      second: three_pictures[position(models, "linear")] if asked[1] == "tree" else second
    say: That boundary slants. A tree's split tests one predictor, so it cuts only across or up.
takeaway: A tree makes rectangles. LDA and logistic regression make a line. KNN follows single points.
