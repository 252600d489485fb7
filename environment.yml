# conda env create -f environment.yml && conda activate oop-games && oop-games lab
name: oop-games
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
  # pip brings the rest: conda-forge lags behind on JupyterLab, and on the pygraphviz 2 wheel.
  - pip:
      - .
