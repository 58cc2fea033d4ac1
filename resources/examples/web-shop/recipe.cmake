faultline(import --tests tests.csv --requirements requirements.csv --scenarios scenarios.csv
          --dependencies dependencies.csv --defects defects.csv --answers answers.csv)
