# glossary.yaml
discount: An amount taken off a price.
percentage: {means: A number of hundredths., also: [percent]}
