# data.yaml
goods: [coat, lamp, kettle]
