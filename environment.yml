# conda env create -f environment.yml && conda activate oop-games && oop-games lab
name: oop-games
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - jupyterlab
  - ipywidgets
  - pip
  # pip brings the rest, including the pygraphviz wheel that has Graphviz inside it.
  - pip:
      - .
